// One question, ranked as book.lib.search does: by its words, its vector, and both.

const DATA = JSON.parse(byId("data").textContent);
const N = DATA.passages.length;
const WORDS = new Map(Object.entries(DATA.words));
const SIMPLE = [...DATA.simplified];
const SIMPLIFIED = new Map([...DATA.traditional].map((c, i) => [c, SIMPLE[i]]));
const SHOWN = 3;
const table = { rows: new Map(), steps: null };

/** As book.lib.terms.terms. */
function termsOf(text) {
  const plain = [...normalize(text).normalize("NFD").replace(/[\u0300-\u036f]/g, "")];
  const simple = plain.map((c) => SIMPLIFIED.get(c) ?? c).join("");
  const runs = [...simple.matchAll(/(\p{Script=Han}+)|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu)];
  return runs.flatMap(([word, han]) => {
    const characters = [...(han ?? "")];
    return han ? [...characters, ...characters.slice(1).map((c, i) => characters[i] + c)] : word;
  });
}

/** As SentenceTable.rows_of: the longest piece first. */
function rowsOf(term) {
  if (table.rows.has(term)) return [table.rows.get(term)];
  const rows = [];
  for (let start = 0, end; /^[a-z0-9]{1,40}$/.test(term) && start < term.length; start = end) {
    const piece = () => (start ? "##" : "") + term.slice(start, end);
    for (end = term.length; !table.rows.has(piece()); ) end--;
    rows.push(table.rows.get(piece()));
  }
  return rows;
}

/** For each way, what each term of the question adds to each passage's score. */
function partsOf(question) {
  const counts = new Map();
  for (const term of termsOf(question)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const terms = [...counts.keys()];
  const dot = (row, p) => table.steps[row * (N + 1) + 1 + p] * 2 ** (table.steps[row * (N + 1)] / 8);
  const isKnown = terms.some((t) => rowsOf(t).length && rowsOf(t).length <= Math.max(1, t.length / 2));
  const each = (score) => range(N).map((p) => terms.map((term) => score(term, counts.get(term), p)));
  const words = each((term, n, p) => n * (WORDS.get(term)?.[p] ?? 0));
  const vectors = each((term, n, p) => isKnown * n * sum(rowsOf(term).map((row) => dot(row, p))));
  const [wordSpread, vectorSpread] = [words, vectors].map((parts) => spread(parts.map(sum)));
  const both = range(N).map((p) =>
    terms.map((_, i) => words[p][i] / Math.max(wordSpread, DATA.least) + (DATA.share * (sum(vectors[p]) > 0) * vectors[p][i]) / vectorSpread),
  );
  return { terms, words, vectors, both };
}

function spread(scores) {
  const mean = sum(scores) / N;
  const floor = Math.max(...scores.map(Math.abs)) / 1000 + 1e-30;
  return Math.max(floor, Math.sqrt(sum(scores.map((x) => (x - mean) ** 2)) / N));
}

function draw() {
  const { terms, ...ways } = partsOf(byId("question").value);
  for (const [way, parts] of Object.entries(ways)) {
    const scores = parts.map(sum);
    const ranking = range(N).filter((p) => scores[p] > 0).sort((a, b) => scores[b] - scores[a]);
    const hit = (p) => {
      const earners = range(terms.length).filter((i) => parts[p][i] > scores[p] / 6);
      const names = earners.sort((i, j) => parts[p][j] - parts[p][i]).map((i) => terms[i]);
      const bar = svg("rect", { y: 5, height: 8, rx: 2, width: `${(40 * scores[p]) / scores[ranking[0]]}%` });
      const reason = svg("text", { x: "43%", y: 9, "font-size": 12 }, shorten(names.join(" "), 17));
      return html("li", {}, html("p", {}, DATA.passages[p]), svg("svg", { height: 18 }, bar, reason));
    };
    const hits = ranking.slice(0, SHOWN).map(hit);
    byId(way).replaceChildren(...(hits.length ? hits : [html("li", { class: "grey" }, say("Nothing found."))]));
  }
}

function ask(question) {
  byId("question").value = question;
  draw();
}

(async () => {
  const [pieces, steps] = await Promise.all([DATA.pieces, DATA.steps].map(inflate));
  new TextDecoder().decode(pieces).split("\n").forEach((piece, row) => table.rows.set(piece, row));
  table.steps = new Int8Array(steps);
  byId("samples").append(...DATA.questions.map((question) => pill(question, () => ask(question))));
  byId("question").oninput = draw;
  ask(DATA.questions[0]);
})();

// The reader's question, and its answer as a map and a table.

const FIELDS = { neighbours: ["word"], analogy: ["a", "b", "c"] };
const DATA = JSON.parse(byId("data").textContent);
const OWN = DATA.own; // a reader's vectors, which come in place of the book's two sets
const lexicons = {};
let drawMap = () => {};
let answered = ""; // the words of the last question

const mode = () => radio("mode").value;
const language = () => (OWN ? "own" : radio("language").value);
const fields = () => FIELDS[mode()].map(byId);
const phrase = ([a, b, c]) => (b === undefined ? a : `${a} − ${b} + ${c}`);
const isChinese = (text) => /\p{Script=Han}/u.test(text);
const isWhole = (code) => OWN || lexicons[code].words.length === DATA[code].full_size;
const loading = {}; // for each language, the attempt to load it in full, unless that failed
const failed = new Set(); // the languages for which an attempt has failed
let questions = 0; // asked so far, so that a slow answer cannot replace a later one

function size(lexicon) {
  const n = lexicon.words.length;
  if (OWN) return count(n, say("{n} word"), say("{n} words"));
  const many = language() === "en" ? say("{n} English words") : say("{n} Chinese words");
  return count(n, many, many);
}

function samples() {
  const all = OWN
    ? OWN.examples.map((word) => [word])
    : Object.keys(DATA[language()].samples).map((sample) => sample.split(" "));
  return all.filter((words) => words.length === fields().length);
}

function fillIn(words) {
  radio("mode").value = words.length === 1 ? "neighbours" : "analogy";
  fields().forEach((field, i) => (field.value = words[i]));
}

/** The stored words are enough for an example: they include its true answers. */
function showSample(words) {
  questions++;
  byId("exclude").checked = true;
  fillIn(words);
  answer();
}

/** A failed attempt is forgotten, so that the next question makes another. */
function loadInFull(code) {
  return BOOK.fullVectors(code)
    .then((full) => (lexicons[code] = lexicons[code].inFull(full)))
    .catch(() => {
      delete loading[code];
      failed.add(code);
    });
}

/** Answer from all of the language's words, if the page around the frame has them. */
async function answerInFull() {
  const [code, question] = [language(), ++questions];
  if (BOOK && !isWhole(code)) {
    loading[code] ??= loadInFull(code);
    byId("message").textContent = say("Loading all the words, which happens once…");
    byId("result").hidden = true;
    await loading[code];
  }
  if (question !== questions) return;
  answer();
  if (failed.has(code) && !isWhole(code)) {
    const notice = say(
      "The full vectors could not be loaded, so only {words} were searched. " +
        "Your next question will try again.",
      { words: size(lexicons[code]) },
    );
    byId("message").prepend(html("p", { class: "red" }, notice));
  }
}

function ask(words) {
  fillIn(words);
  return answerInFull();
}

function drawTable(found, colourOf) {
  const visit = async (word) => {
    await ask([word]);
    byId("rows").querySelector("button").focus({ preventScroll: true }); // the old one is gone
  };
  const row = ({ word, cosine }, rank) =>
    html(
      "tr",
      { class: colourOf(word, rank) },
      html(
        "th",
        { scope: "row" },
        html("button", { type: "button", onclick: () => visit(word) }, shorten(word, 60)),
      ),
      html("td", { class: "cosine" }, fixed(cosine, 3)),
      html("td", { class: "bar" }, html("div", { style: `width: ${100 * Math.max(cosine, 0)}%` })),
    );
  byId("rows").replaceChildren(...found.map(row));
}

function showNeighbours([word], [vector], lexicon) {
  const found = lexicon.nearest(vector, [word], 15);
  byId("heading").textContent = say("The neighbours of “{word}”", { word: shorten(word, 60) });
  byId("caption").textContent = say(
    "The rings give each word's cosine with the word in the middle. Directions are only a sketch: " +
      "words that are alike tend to lie the same way. Choose a word to move there.",
  );
  drawTable(found, () => "");
  drawMap = () => drawNeighbours(word, vector, found, (next) => ask([next]));
}

function showAnalogy(words, vectors, lexicon) {
  const [a, b, c] = vectors;
  const target = add(add(a, b, -1), c);
  const found = lexicon.nearest(target, byId("exclude").checked ? words : [], 10);
  byId("heading").replaceChildren(
    `${phrase(words)} ≈ `,
    html("span", { class: "green" }, found[0].word),
  );
  byId("caption").textContent = say(
    "The solid arrow goes from “{b}” to “{a}”, and the dashed one takes the same step from “{c}”. " +
      "This is the shadow of {D} dimensions on a plane chosen to flatter the analogy, so trust the cosines.",
    { a: words[0], b: words[1], c: words[2], D: lexicon.dimensions },
  );
  drawTable(found, (word, rank) => (rank === 0 ? "green" : words.includes(word) ? "blue" : ""));
  drawMap = () => drawAnalogy(words, vectors, target, found);
}

/** What to tell the reader about a field that holds no known word. */
function advice(field, lexicon) {
  const typed = field.value.trim();
  const use = (word) => {
    field.value = word;
    field.focus();
    answerInFull();
  };
  const offer = (label, words) =>
    words.length ? [" ", label, ...words.slice(0, 5).map((w) => pill(w, () => use(w)))] : [];
  const missing = say("“{word}” is not among this figure's {words}.", {
    word: shorten(typed, 60),
    words: size(lexicon),
  });
  const line = (...more) => html("p", {}, missing, " ", ...more);

  const parts = offer(say("Its parts:"), [...new Set(lexicon.parts(typed))]);
  if (/\s/.test(typed)) return line(say("Type one word in each box."), ...parts);
  if (!OWN && isChinese(typed) !== (language() === "zh") && /\p{L}/u.test(typed))
    return line(say("Choose the other language, or an example."));
  const near = offer(say("Near spellings:"), lexicon.nearSpellings(typed));
  const elsewhere = isWhole(language())
    ? ""
    : BOOK
      ? say("The full vectors may have it.")
      : say("The full vectors may have it: ask Python, or the rendered book.");
  return line(elsewhere, ...parts, ...near);
}

/** Words that the reader has typed in the other language move the switch. */
function followLanguage() {
  const typed = fields().map((field) => field.value);
  const chosen = typed.join() === answered; // from the table, or with the switch
  if (!OWN && !chosen && /\p{L}/u.test(typed.join())) {
    radio("language").value = typed.some(isChinese) ? "zh" : "en";
  }
}

/** A switch keeps the reader's own words. It changes only an example, or fills empty boxes. */
function switchOver() {
  const typed = fields().map((field) => field.value);
  const isSample = !OWN && ["en", "zh"].some((code) => Object.hasOwn(DATA[code].samples, typed.join(" ")));
  const ours = samples().find((words) => words.join() === typed.join());
  if (samples().length && (isSample || !typed.join("").trim())) showSample(ours ?? samples()[0]);
  else answerInFull();
}

function answer() {
  const typed = fields().map((field) => field.value);
  const lexicon = lexicons[language()];
  answered = typed.join();
  drawControls(lexicon);

  const unknown = fields().filter((field) => !lexicon.has(field.value));
  const written = unknown.filter((field) => field.value.trim());
  const isEnglish = (text) => /[a-z]/i.test(text) && !isChinese(text);
  const mixed = !OWN && typed.some(isChinese) && written.some((field) => isEnglish(field.value));
  const note = (text) => html("p", {}, text);
  const lines = mixed
    ? [note(say("Keep to one language: the two sets of vectors were trained apart, so they cannot be mixed."))]
    : written.map((field) => advice(field, lexicon));
  if (written.length < unknown.length)
    lines.push(
      note(
        samples().length
          ? say("Type a word in each box, or choose an example.")
          : say("Type a word in each box."),
      ),
    );
  const words = typed.map((word) => lexicon.find(word));
  if (!lines.length && lexicon.words.every((word) => words.includes(word)))
    lines.push(note(say("This figure holds no other word to answer with.")));
  fields().forEach((field) => field.setAttribute("aria-invalid", unknown.includes(field)));
  byId("message").replaceChildren(...lines);
  byId("result").hidden = lines.length > 0;
  if (lines.length) return;

  const show = mode() === "analogy" ? showAnalogy : showNeighbours;
  show(
    words,
    words.map((word) => lexicon.vectors.get(word)),
    lexicon,
  );
  drawMap();
}

function samplePill(words) {
  const button = pill(shorten(phrase(words), 40), () => showSample(words));
  const gloss = DATA[language()].samples?.[words.join(" ")];
  if (gloss && !document.documentElement.lang.startsWith("zh"))
    button.append(" ", html("span", { class: "grey" }, gloss));
  return button;
}

function drawControls(lexicon) {
  byId("word").hidden = mode() === "analogy";
  document
    .querySelectorAll(".analogy")
    .forEach((element) => (element.hidden = mode() !== "analogy"));
  const holder = byId("samples");
  if (holder.dataset.shows !== mode() + language()) {
    // otherwise keep them, and the focus
    holder.dataset.shows = mode() + language();
    holder.replaceChildren(html("span", { class: "note" }, say("Try")), ...samples().map(samplePill));
  }
  holder.hidden = !samples().length;
  byId("holds").textContent = holdings(lexicon);
}

function holdings(lexicon) {
  if (OWN) return `${OWN.note} The vectors are rounded: cosines are right to about 0.01.`;
  const values = {
    words: size(lexicon),
    all: DATA[language()].full_size.toLocaleString("en"),
    call: `load_vectors("${language()}")`,
  };
  if (isWhole(language())) return say("This figure holds all {words} of {call}.", values);
  if (BOOK && !loading[language()] && !failed.has(language()))
    return say("Your first question loads all {all} words of {call}, which is 8 MB.", values);
  return say(
    "This figure holds {words} of the {all} in {call}, so Python may find rarer neighbours as well. " +
      "Its vectors are rounded: cosines are right to 0.01.",
    values,
  );
}

async function start() {
  byId("languages").hidden = Boolean(OWN);
  for (const code in DATA) lexicons[code] = await Lexicon.unpack(DATA[code]);
  for (const field of document.querySelectorAll("#query input")) {
    build(field, { maxlength: 200, spellcheck: "false", autocapitalize: "none" }, []);
  }
  document.forms[0].onsubmit = () => {
    followLanguage();
    answerInFull();
  };
  byId("exclude").onchange = answerInFull;
  for (const button of [...radio("mode"), ...radio("language")]) button.onchange = switchOver;
  if (document.documentElement.lang.startsWith("zh")) radio("language").value = "zh";
  showSample(samples()[0]);
  drawToFit(() => drawMap());
}

start().catch((error) => {
  byId("message").textContent = say(
    "The vectors could not be unpacked. This figure needs a browser from 2023 or later.",
  );
  throw error;
});

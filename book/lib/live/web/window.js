// A window over the reader's sentence, and the training examples that it gives.

const MOST_WORDS = 60;
const SAMPLES = {
  English: { text: "She poured the hot tea into a small cup", centre: 4, m: 2 },
  中文: { text: "我每天早上都喜欢喝一杯咖啡", centre: 4, m: 2 },
  "m = 7": { text: "I put my old blue bag by the red door so we can get it now", centre: 7, m: 7 },
};
const LETTERS = String.raw`(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+`;
const PIECE = new RegExp(String.raw`(\p{Script=Han}+)|${LETTERS}(?:'${LETTERS})*`, "gu");
const LONG_WORDS = new Set(JSON.parse(byId("data").textContent).split(" "));
const state = { tokens: [], centre: 0, m: 2 };

/** The browser's cuts, less those that fall inside one of the book's long words. */
function segment(run) {
  const parts = Intl.Segmenter
    ? Array.from(new Intl.Segmenter("zh", { granularity: "word" }).segment(run), (s) => s.segment)
    : [...run];
  const words = [];
  while (parts.length) {
    const joined = [4, 3, 2].find((n) => LONG_WORDS.has(parts.slice(0, n).join("")));
    words.push(parts.splice(0, joined ?? 1).join(""));
  }
  return words;
}

/** As book.lib.text.tokenize, but for Chinese. A clause with spaces in it is cut at those alone. */
function tokenize(text) {
  return normalize(text)
    .split(/[,.;:!?。、]/)
    .flatMap((clause) => {
      const spaced = /\p{Script=Han}\s+\p{Script=Han}/u.test(clause);
      const pieces = [...clause.matchAll(PIECE)];
      return pieces.flatMap(([word, han]) => (han && !spaced ? segment(han) : word));
    });
}

const examples = (n) => count(n, say("{n} example"), say("{n} examples"));
const isCbow = () => radio("model").value === "cbow";
const isWhole = (t) => contextOf(t).length === 2 * state.m;
const contextOf = (t) =>
  range(state.tokens.length).filter((i) => i !== t && Math.abs(i - t) <= state.m);

/** The examples of the window at position t: each is some input words and one target. */
function examplesOf(t) {
  const centre = state.tokens[t];
  const context = contextOf(t).map((i) => state.tokens[i]);
  return isCbow() ? [[context, centre]] : context.map((word) => [[centre], word]);
}

function drawTokens() {
  const { tokens, centre } = state;
  const other = centre + 1 < tokens.length ? centre + 1 : centre - 1;
  const [ours, theirs] = [contextOf(centre), contextOf(other)];
  const [centreColour, contextColour] = isCbow() ? ["green", "blue"] : ["blue", "green"];
  const token = (word, i) => {
    const role =
      i === centre ? `centre ${centreColour}` : ours.includes(i) ? contextColour : "grey";
    const mark = !theirs.includes(i) ? "" : ours.includes(i) ? "shared" : "next";
    return html(
      "div",
      { class: `token ${role}`, onclick: () => update({ centre: i }) },
      html("small", {}, i === centre ? say("centre") : ""),
      html("div", { class: "word" }, word),
      html("div", { class: `mark ${mark}` }),
    );
  };
  byId("tokens").replaceChildren(...tokens.map(token));

  const isNext = other > centre;
  const shared = ours.filter((i) => theirs.includes(i)).length;
  const words = count(ours.length, say("{n} context word"), say("{n} context words"));
  byId("which").textContent = isNext
    ? say("only in the next context")
    : say("only in the previous context");
  byId("overlap").replaceChildren(
    isNext
      ? say("The next window, around “{word}”, shares ", { word: tokens[other] })
      : say("The previous window, around “{word}”, shares ", { word: tokens[other] }),
    html("b", { class: "purple" }, say("{shared} of this one's {words}.", { shared, words })),
  );
}

/** Inputs on the left, targets on the right, and the one vector that joins them. */
function drawDiagram() {
  const centre = [state.tokens[state.centre]];
  const context = contextOf(state.centre).map((i) => state.tokens[i]);
  const [inputs, targets] = isCbow() ? [context, centre] : [centre, context];
  const height = 28 * Math.max(context.length, 3) + 4;
  const drawing = byId("diagram");
  const width = clear(drawing, height);
  const [middle, side] = [[width / 2, height / 2], Math.min(96, width * 0.28)];
  const yOf = (i, words) => height / 2 + 28 * (i - (words.length - 1) / 2);
  const box = (x, y, w, colour, ...label) =>
    svg(
      "g",
      { class: colour },
      svg("rect", { x: x - w / 2, y: y - 11.5, width: w, height: 23, rx: 5 }),
      svg("text", { x, y }, ...label),
    );
  const fit = (word) => {
    let n = Math.min([...word].length, 20);
    while (n > 2 && textWidth(shorten(word, n), 14) > side - 6) n--;
    return shorten(word, n);
  };

  inputs.forEach((word, i) => {
    const y = yOf(i, inputs);
    const end = [middle[0] - 20, middle[1] + (y - middle[1]) / 10];
    drawing.append(
      box(side / 2 + 1, y, side, "blue", fit(word)),
      arrow([side + 3, y], end, { class: "blue" }),
    );
  });
  targets.forEach((word, i) => {
    const y = yOf(i, targets);
    const out = arrow([middle[0] + 18, middle[1]], [width - side - 5, y], { class: "orange" });
    drawing.append(box(width - side / 2 - 1, y, side, "green", fit(word)), out);
  });
  const name = svg("tspan", { "font-style": "italic" }, isCbow() ? "h" : "v");
  const under = { x: middle[0], y: middle[1] + 23, class: "grey", "font-size": 11 };
  drawing.append(
    box(...middle, 32, "blue", name),
    svg("text", under, isCbow() ? say("mean") : say("lookup")),
  );

  byId("predicts").textContent = isCbow()
    ? say("CBOW learns P(centre | context) from the mean of the context's vectors.")
    : say("Skip-gram learns P(context | centre), one context word at a time.");
  byId("gives").textContent = say("This window: {given}", { given: examples(targets.length) });
  byId("edge").textContent = isWhole(state.centre)
    ? ""
    : say(
        "The sentence's edge cuts this window short of {n} context words. " +
          "This chapter keeps only whole windows, so the list leaves it out.",
        { n: 2 * state.m },
      );
}

function drawExamples() {
  const whole = range(state.tokens.length).filter(isWhole);
  const example = ([inputs, target]) =>
    html(
      "span",
      { class: "example" },
      html("span", { class: "blue" }, inputs.join(", ")),
      " → ",
      html("span", { class: "green" }, target),
    );
  const item = (t) =>
    html("li", { class: t === state.centre ? "current" : "" }, ...examplesOf(t).map(example));
  const list = byId("examples");
  list.replaceChildren(...whole.map(item));
  if (!whole.length) {
    list.append(
      html(
        "li",
        { class: "grey" },
        say("A whole window needs {n} words. Lower m, or write more.", { n: 2 * state.m + 1 }),
      ),
    );
  }
  const current = list.querySelector(".current");
  if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  const total = whole.flatMap(examplesOf).length;
  const windows = count(whole.length, say("{n} whole window"), say("{n} whole windows"));
  byId("total").textContent = `${windows}: ${examples(total)}`;
}

function update(change = {}) {
  const all = tokenize(byId("sentence").value);
  Object.assign(state, change, { tokens: all.slice(0, MOST_WORDS) });
  byId("m").value = byId("m-value").textContent = state.m;
  byId("result").hidden = all.length < 2;
  byId("cutting").hidden = !/\p{Script=Han}/u.test(all.join(""));
  byId("message").textContent =
    all.length < 2
      ? say("Type at least two words, in English or Chinese. Punctuation does not count.")
      : all.length > MOST_WORDS
        ? say("Only the first {most} of your {n} words are shown.", { most: MOST_WORDS, n: all.length })
        : "";
  if (all.length < 2) return;

  state.centre = Math.min(state.centre, state.tokens.length - 1);
  Object.assign(byId("centre"), { max: state.tokens.length - 1, value: state.centre });
  byId("centre").setAttribute("aria-valuetext", state.tokens[state.centre]);
  drawTokens();
  drawDiagram();
  drawExamples();
}

function load({ text, ...place }) {
  byId("sentence").value = text;
  update(place);
}

byId("samples").append(
  ...Object.entries(SAMPLES).map(([name, sample]) => pill(name, () => load(sample))),
);
document.forms[0].oninput = () =>
  update({ centre: byId("centre").valueAsNumber, m: byId("m").valueAsNumber });
load(document.documentElement.lang === "zh" ? SAMPLES.中文 : SAMPLES.English);
drawToFit(update);

// Byte-pair merges, applied one after another to the reader's word.

const { merges: MERGES, alphabet: ALPHABET } = JSON.parse(byId("data").textContent);
const SAMPLES = ["government", "goverment", "unplayable", "violinist"];
const ROW = 28; // pixels from one row to the next
const MARGIN = 40; // room for a merge's number

/** The tokens, with the pair joined wherever it occurs, from left to right. */
function merge(tokens, [left, right]) {
  const merged = [];
  for (const token of tokens) {
    if (merged.at(-1) === left && token === right) merged[merged.length - 1] += token;
    else merged.push(token);
  }
  return merged;
}

/** The characters, and then the tokens after each merge that changes them. */
function stepsOf(characters) {
  const steps = [{ number: 0, tokens: characters }];
  MERGES.forEach((pair, i) => {
    const before = steps.at(-1).tokens;
    const tokens = merge(before, pair);
    if (tokens.length < before.length) steps.push({ number: i + 1, tokens, made: pair.join("") });
  });
  return steps;
}

/** A row for each step. A character keeps its column, so tokens grow down the page. */
function drawSteps(steps, current, unknown) {
  const drawing = byId("steps");
  const width = clear(drawing, ROW * steps.length + 12);
  const column = Math.min(34, (width - MARGIN - 6) / steps[0].tokens.length);
  steps.forEach((step, row) => {
    const y = 6 + ROW * (row + 0.5);
    let x = MARGIN;
    const box = (token) => {
      const [left, w] = [x, column * [...token].length];
      x += w;
      const colour = unknown.includes(token) ? "red" : token === step.made ? "orange" : "blue";
      return svg(
        "g",
        { class: `token ${colour}` },
        svg("rect", { x: left + 1, y: y - 11, width: w - 2, height: 22, rx: 4 }),
        svg("text", { x: left + w / 2, y, "font-size": Math.min(14, column) }, token),
      );
    };
    const role = step === current ? "current" : step.number > current.number ? "later" : "";
    const number = svg("text", { x: MARGIN / 2, y, class: "grey", "font-size": 12 }, step.number);
    drawing.append(svg("g", { class: role }, number, ...step.tokens.map(box)));
  });
}

function update() {
  const done = byId("done").valueAsNumber;
  const word = normalize(byId("word").value).trim().replace(/\s+/g, "_");
  const steps = stepsOf([..."_" + word]);
  const current = steps.findLast((step) => step.number <= done);
  const unknown = [...new Set(word)].filter((character) => !ALPHABET.includes(character));
  const tokens = count(current.tokens.length, say("{n} token"), say("{n} tokens"));

  byId("done-value").textContent = done;
  byId("result").textContent = `${tokens}: ${current.tokens.join(" ")}`;
  byId("message").textContent = !word
    ? say("Type a word.")
    : unknown.length
      ? say("Not in the training text, and so without a token: {characters}", {
          characters: unknown.join(" "),
        })
      : "";
  drawSteps(steps, current, unknown);
}

function load(word) {
  byId("word").value = word;
  update();
}

byId("samples").append(...SAMPLES.map((word) => pill(word, () => load(word))));
Object.assign(byId("done"), { max: MERGES.length, value: Math.min(100, MERGES.length) });
byId("word").value = SAMPLES[0];
document.forms[0].oninput = update;
drawToFit(update);

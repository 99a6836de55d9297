// One step of negative sampling. Vector 0 is the centre's v, vector 1 is the real
// word's u, and the rest are the negatives'.

const { words: WORDS, vectors: START } = JSON.parse(byId("data").textContent);
const HEIGHT = 320;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const state = { vectors: [], steps: 0, reach: 0, dragged: null };

const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const add = (a, b, times) => [a[0] + times * b[0], a[1] + times * b[1]];
const sigmoid = (x) => 1 / (1 + Math.exp(-x));
const inUse = (i) => i <= byId("k").valueAsNumber + 1;
const colour = (i) => (inUse(i) ? (["blue", "green"][i] ?? "red") : "grey");

/** The model's answer about the real word, and about each of the k negatives. */
function answers() {
  const [v, ...us] = state.vectors.filter((_, i) => inUse(i));
  return us.map((u, w) => {
    const [y, score] = [w === 0 ? 1 : 0, dot(u, v)];
    const loss = -Math.log(sigmoid(y ? score : -score));
    return { u, y, score, p: sigmoid(score), g: sigmoid(score) - y, loss };
  });
}

/** All the vectors after one step. Every gradient is computed before anything moves. */
function afterStep() {
  const [v, lr] = [state.vectors[0], byId("lr").valueAsNumber];
  const next = [...state.vectors];
  answers().forEach(({ u, g }, w) => {
    next[0] = add(next[0], u, -lr * g);
    next[w + 1] = add(u, v, -lr * g);
  });
  return next;
}

/** Pixels for one unit, so that `reach` units fit on each side of the origin. */
const scale = () => (Math.min(byId("plane").clientWidth || 240, HEIGHT) / 2 - 30) / state.reach;

function move(i, vector) {
  state.vectors[i] = vector.map((x) => clamp(x, -state.reach, state.reach));
  draw();
}

/** A vector's dot. It outlives each redrawing, so that it keeps the focus and the pointer. */
function handle(word, i) {
  return svg("circle", {
    r: 5,
    tabindex: 0,
    role: "application",
    onkeydown: (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      move(i, add(state.vectors[i], KEYS[event.key], 0.1));
    },
    onpointerdown: (event) => {
      state.dragged = i;
      event.target.setPointerCapture(event.pointerId);
    },
    onpointermove: ({ clientX, clientY }) => {
      if (state.dragged !== i) return;
      const { x, y, width, height } = byId("plane").getBoundingClientRect();
      move(i, [(clientX - x - width / 2) / scale(), (y + height / 2 - clientY) / scale()]);
    },
    onlostpointercapture: () => {
      state.dragged = null;
      draw();
    },
  });
}

function drawPlane() {
  const next = afterStep();
  if (state.dragged === null)
    state.reach = Math.max(1.5, ...[...state.vectors, ...next].flat().map(Math.abs));
  const width = byId("plane").clientWidth || 240;
  const at = ([x, y]) => [width / 2 + scale() * x, HEIGHT / 2 - scale() * y];
  const [x0, y0] = at([0, 0]);
  const parts = [
    svg("line", { x1: 0, y1: y0, x2: width, y2: y0, class: "faint" }),
    svg("line", { x1: x0, y1: 0, x2: x0, y2: HEIGHT, class: "faint" }),
  ];
  state.vectors.forEach((vector, i) => {
    const [[x, y], to] = [at(vector), at(next[i])];
    parts.push(svg("line", { x1: x0, y1: y0, x2: x, y2: y, class: colour(i), opacity: 0.6 }));
    if (Math.hypot(to[0] - x, to[1] - y) > 6)
      parts.push(arrow([x, y], to, { class: colour(i), "stroke-dasharray": "4 3", "stroke-width": 2 }));
    // The name goes on the side that the dashed arrow leaves free.
    const place = { x, y: y + (to[1] < y ? 17 : -15), class: `halo ${colour(i)}` };
    const letter = svg("tspan", { "font-style": "italic" }, i ? "u " : "v ");
    parts.push(svg("text", place, letter, WORDS[i]));
    const label = `${WORDS[i]} (${vector.map((x) => fixed(x, 1)).join(", ")})`;
    build(HANDLES[i], { cx: x, cy: y, class: `handle ${colour(i)}`, "aria-label": label }, []);
  });
  LINES.replaceChildren(...parts);
}

function draw() {
  byId("k-value").textContent = byId("k").value;
  byId("lr-value").textContent = fixed(byId("lr").valueAsNumber, 1);
  const row = ({ y, score, p, g }, w) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", class: colour(w + 1) }, WORDS[w + 1]),
      html("td", {}, y),
      ...[score, p, g].map((x) => html("td", {}, fixed(x, 2))),
    );
  byId("rows").replaceChildren(...answers().map(row));
  byId("loss").textContent = say("Step {n}: the loss J is {J}", {
    n: state.steps,
    J: fixed(sum(answers().map(({ loss }) => loss)), 2),
  });
  drawPlane();
}

function reset() {
  Object.assign(state, { vectors: [...START], steps: 0 });
  draw();
}

const LINES = svg("g");
const HANDLES = WORDS.map(handle);
build(byId("plane"), { height: HEIGHT }, [LINES, ...HANDLES]);
Object.assign(byId("k"), { max: WORDS.length - 2, value: WORDS.length - 2 });
byId("step").onclick = () => {
  Object.assign(state, { vectors: afterStep(), steps: state.steps + 1 });
  draw();
};
byId("reset").onclick = reset;
document.forms[0].oninput = draw;
reset();
drawToFit(draw);

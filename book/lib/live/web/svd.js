// Two views of the SVD. The data says which to show: a line to turn, or a matrix to rebuild.

const DATA = JSON.parse(byId("data").textContent);
const FILLED = 0.2; // an entry that was 0 counts as filled in above this value

const dot = (a, b) => sum(a.map((x, i) => x * b[i]));
const cosine = (a, b) => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
const segment = ([x1, y1], [x2, y2], attributes) => svg("line", { x1, y1, x2, y2, ...attributes });
const dotAt = ([cx, cy], r, attributes) => svg("circle", { cx, cy, r, ...attributes });
const textAt = ([x, y], text, attributes) =>
  svg("text", { x, y, "text-anchor": "middle", ...attributes }, text);

/** A point's place along a direction of length 1, its projection, and the distance squared. */
function project(point, direction) {
  const place = dot(point, direction);
  const foot = direction.map((x) => place * x);
  return { place, foot, lost: sum(point.map((x, i) => (x - foot[i]) ** 2)) };
}

function showLine({ points, words, best }) {
  const plane = byId("plane");
  const most = Math.ceil(Math.max(...points.flat()));
  const [low, high] = [-0.35 * most, 1.3 * most]; // room for the projections on any line
  let angle = 0;
  let origin, unit; // in pixels
  const at = ([x, y]) => [origin[0] + unit * x, origin[1] - unit * y];

  function drawAxes() {
    const side = Math.min(Math.max(plane.clientWidth, 240), 340);
    const width = clear(plane, side);
    unit = side / (high - low);
    origin = [(width - side) / 2 - low * unit, high * unit];
    const small = { class: "grey", "font-size": 12 };
    for (const n of range(most + 1)) {
      const grid = { class: n ? "faint" : "grey" };
      plane.append(
        segment(at([n, 0]), at([n, most + 0.5]), grid),
        segment(at([0, n]), at([most + 0.5, n]), grid),
        textAt(at([n, -0.35]), n, small),
        n ? textAt(at([-0.35, n]), n, small) : "",
      );
    }
    const left = at([-0.85, most / 2]);
    const upright = { ...small, transform: `rotate(-90 ${left})` };
    plane.append(
      textAt(at([most / 2, -0.85]), say("count in recipe {n}", { n: 0 }), small),
      textAt(left, say("count in recipe {n}", { n: 1 }), upright),
    );
  }

  function draw() {
    const radians = (angle * Math.PI) / 180;
    const direction = [Math.cos(radians), Math.sin(radians)];
    const along = (place) => at(direction.map((x) => place * x));
    const projected = points.map((point) => project(point, direction));
    drawAxes();
    plane.append(
      segment(along(-3 * most), along(3 * most), { "stroke-width": 2 }),
      dotAt(along(high - 0.3), 8, { fill: "currentColor" }), // a handle
    );
    projected.forEach(({ foot }, i) => {
      const [x, y] = at(points[i]);
      const dashed = { class: "orange", "stroke-width": 1.5, "stroke-dasharray": "4 3" };
      plane.append(
        segment([x, y], at(foot), dashed),
        dotAt(at(foot), 5.5, { class: "foot" }),
        dotAt([x, y], 4, { class: "blue", fill: "currentColor" }),
        textAt([x + 7, y - 11], words[i], { class: "blue halo", "text-anchor": "start" }),
      );
    });

    const row = ({ place, lost }, i) =>
      html(
        "tr",
        {},
        html("td", { class: "blue" }, words[i]),
        html("td", { class: "place" }, fixed(place, 1)),
        html("td", { class: "orange" }, fixed(lost, 1)),
      );
    const error = fixed(sum(projected.map(({ lost }) => lost)), 1);
    const [x, y] = direction.map((part) => fixed(part, 2));
    byId("places").replaceChildren(...projected.map(row));
    byId("error").textContent = say("Error: {error}", { error });
    byId("verdict").textContent = Math.abs(angle - best) <= 0.5 ? say("No line does better.") : "";
    byId("direction").textContent = say("The line's direction is ({x}, {y}).", { x, y });
  }

  function turn(degrees) {
    angle = degrees;
    byId("angle").value = Math.round(degrees);
    draw();
  }

  function follow(event) {
    const box = plane.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left - origin[0], origin[1] - event.clientY + box.top];
    turn((Math.round((Math.atan2(y, x) * 180) / Math.PI) + 180) % 180);
  }

  plane.onpointerdown = (event) => {
    plane.setPointerCapture(event.pointerId);
    follow(event);
  };
  plane.onpointermove = (event) => plane.hasPointerCapture(event.pointerId) && follow(event);
  byId("angle").oninput = () => turn(byId("angle").valueAsNumber);
  byId("best").onclick = () => turn(best);
  drawToFit(draw);
}

function showRebuild({ X, W, H, names, pairs, k }) {
  const slider = Object.assign(byId("k"), { max: H.length, value: k });
  const peak = Math.max(...X.flat().map(Math.abs));

  function drawMatrix(vectors) {
    const [matrix, height, top] = [byId("matrix"), 26, 22];
    const width = clear(matrix, top + height * X.length + 1);
    const left = Math.max(...names.map((name) => textWidth(name, 12))) + 8;
    const cell = (width - left - 1) / X[0].length;
    const middle = (j) => left + cell * (j + 0.5);
    matrix.append(...X[0].map((_, j) => textAt([middle(j), top / 2], j, { class: "grey" })));
    vectors.forEach((vector, i) => {
      const y = top + height * i;
      matrix.append(textAt([left - 6, y + height / 2], names[i], { "text-anchor": "end" }));
      X[i].forEach((original, j) => {
        const value = dot(vector, H.map((topic) => topic[j]));
        const shade = 55 * Math.min(Math.abs(value) / peak, 1);
        const colour = value < 0 ? "orange" : "blue";
        const isZero = fixed(value, 2) === "0.00";
        matrix.append(
          svg("rect", {
            x: left + cell * j + 1,
            y: y + 1,
            width: cell - 2,
            height: height - 2,
            class: original === 0 && value > FILLED ? "filled" : "",
            style: `fill: color-mix(in srgb, var(--${colour}) ${shade.toFixed(1)}%, var(--paper))`,
          }),
          textAt([middle(j), y + height / 2], isZero ? "0" : fixed(value, 2), {
            class: isZero ? "entry grey" : "entry",
            style: "font-size: 10.5px",
          }),
        );
      });
    });
  }

  /** Two arrows with the same angle between them as the two words' vectors have. */
  function pairOf(vectors, [a, b]) {
    const cos = clamp(cosine(vectors[a], vectors[b]), -1, 1);
    const [start, length] = [[55, 56], 50];
    const tip = (c) => [start[0] + length * c, start[1] - length * Math.sqrt(1 - c * c)];
    return html(
      "div",
      { class: "pair sheet" },
      svg(
        "svg",
        { height: 64, "aria-hidden": true },
        arrow(start, tip(1), { class: "green" }),
        arrow(start, tip(cos), { class: "purple" }),
      ),
      html(
        "div",
        {},
        html("div", { class: "green" }, names[a]),
        html("div", { class: "purple" }, names[b]),
        html("b", { class: "cosine" }, say("cosine {value}", { value: fixed(cos, 2) })),
      ),
    );
  }

  function draw() {
    const vectors = W.map((row) => row.slice(0, slider.valueAsNumber));
    byId("k-value").textContent = slider.value;
    drawMatrix(vectors);
    byId("pairs").replaceChildren(...pairs.map((pair) => pairOf(vectors, pair)));
  }

  slider.oninput = draw;
  drawToFit(draw);
}

byId(DATA.line ? "rebuild" : "line").remove();
// A page holds both views, so each frame takes its name from its own heading.
if (frameElement) frameElement.title = document.querySelector("h2").textContent;
if (DATA.line) showLine(DATA.line);
else showRebuild(DATA.rebuild);

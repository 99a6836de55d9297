// Chinese vectors at each stage of a rotation, on a map of their English translations.

const { pairs: PAIRS, english: ENGLISH, stages: STAGES } = JSON.parse(byId("data").textContent);
const HEIGHT = 340;
const MARGIN = 30;
const LINE = 15; // the height of a label

/** From the plane to pixels, with one scale that fits every stage. */
function scaleFor(width) {
  const points = [...ENGLISH, ...STAGES.flatMap((stage) => stage.points)];
  const [x, y] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low };
  });
  const unit = Math.min((width - 2 * MARGIN) / x.span, (HEIGHT - 2 * MARGIN) / y.span);
  return ([a, b]) => [width / 2 + unit * (a - x.middle), HEIGHT / 2 - unit * (b - y.middle)];
}

/** A function that labels a point, unless the label would cover a dot or an earlier label. */
function labeller(drawing, width, dots) {
  const taken = dots.map(([x, y]) => ({ x, y, w: 6, h: 6 }));
  const isFree = (a) =>
    Math.abs(a.x - width / 2) < (width - a.w) / 2 &&
    taken.every((b) => Math.abs(a.x - b.x) > (a.w + b.w) / 2 || Math.abs(a.y - b.y) > (a.h + b.h) / 2);
  return (word, [x, y], colour, isFollowed) => {
    const w = textWidth(word, 14);
    const offsets = [[0, -13], [0, 13], [w / 2 + 6, 0], [-w / 2 - 6, 0]];
    const places = offsets.map(([dx, dy]) => ({ x: x + dx, y: y + dy, w, h: LINE }));
    const place = places.find(isFree) ?? (isFollowed && places[colour === "blue" ? 0 : 1]);
    if (!place) return;
    taken.push(place);
    const style = `halo ${colour} ${isFollowed ? "followed" : ""}`;
    drawing.append(svg("text", { x: place.x, y: place.y, class: style }, word));
  };
}

function drawMap(stage, followed) {
  const drawing = byId("map");
  const width = clear(drawing, HEIGHT);
  const toPixels = scaleFor(width);
  const [chinese, english] = [stage.points.map(toPixels), ENGLISH.map(toPixels)];
  PAIRS.forEach((_, i) => {
    const [[x1, y1], [x2, y2]] = [chinese[i], english[i]];
    drawing.append(
      svg("line", { x1, y1, x2, y2, class: i === followed ? "followed" : "link grey" }),
      svg("rect", { x: x2 - 3, y: y2 - 3, width: 6, height: 6, class: "blue" }),
      svg("circle", { cx: x1, cy: y1, r: 3.5, class: "orange" }),
    );
  });
  const label = labeller(drawing, width, [...chinese, ...english]);
  for (const i of new Set([followed, ...range(PAIRS.length)])) {
    label(PAIRS[i][1], english[i], "blue", i === followed);
    label(PAIRS[i][0], chinese[i], "orange", i === followed);
  }
}

function update() {
  const step = byId("turn").valueAsNumber;
  const [stage, followed] = [STAGES[step], byId("follow").selectedIndex];
  const share = `${Math.round((100 * step) / (STAGES.length - 1))}%`;
  byId("turn-value").textContent = share;
  byId("turn").setAttribute("aria-valuetext", share);
  byId("score").textContent = say("Nearest to their own translation: {right} of {n}", {
    right: stage.nearest.filter((nearest, i) => nearest === i).length,
    n: PAIRS.length,
  });
  byId("followed").textContent = say(
    "{word} has the cosine {cosine} with “{translation}”. Its nearest word is “{nearest}”.",
    {
      word: PAIRS[followed][0],
      translation: PAIRS[followed][1],
      cosine: fixed(stage.cosines[followed], 2),
      nearest: PAIRS[stage.nearest[followed]][1],
    },
  );
  drawMap(stage, followed);
}

byId("turn").max = STAGES.length - 1;
byId("follow").append(...PAIRS.map((pair) => html("option", {}, pair.join(" "))));
document.forms[0].oninput = update;
drawToFit(update);

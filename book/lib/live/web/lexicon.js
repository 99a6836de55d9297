// One set of words and vectors, as packing.py or own_vectors.py stored them.

/** Edits that turn one list of letters into another: add, drop, change, or swap two. */
function editDistance(a, b) {
  const d = range(a.length + 1).map((i) => range(b.length + 1).map((j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = d[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      d[i][j] = Math.min(
        d[i - 1][j] + 1,
        d[i][j - 1] + 1,
        changed,
        swapped ? d[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return d[a.length][b.length];
}

class Lexicon {
  /** `numbers` has the words' rows, one after the other. */
  constructor(words, numbers, simplify) {
    const dimensions = numbers.length / words.length;
    const row = (i) => numbers.subarray(i * dimensions, (i + 1) * dimensions);
    const vectors = new Map(words.map((word, i) => [word, unit(row(i))]));
    Object.assign(this, { words, dimensions, vectors, simplify });
    // In reverse, so that of Paris and PARIS the earlier is kept.
    this.spellings = new Map(words.map((word) => [this.fold(word), word]).reverse());
  }

  static async unpack(packed) {
    const words = Array.isArray(packed.words)
      ? packed.words
      : new TextDecoder().decode(await inflate(packed.words)).split("\n");
    const layers = new Int8Array(await inflate(packed.steps));
    const steps = new Float32Array(layers.length / 2);
    for (let i = 0; i < steps.length; i++) steps[i] = layers[i] + layers[i + steps.length];
    const simplified = [...packed.simplified];
    const simplify = new Map([...packed.traditional].map((other, i) => [other, simplified[i]]));
    return new Lexicon(words, steps, simplify);
  }

  /** The same language in full, as book/site/full_vectors.py wrote it. */
  inFull({ words, steps }) {
    return new Lexicon(words, decode(steps), this.simplify);
  }

  /** A word as the tokeniser would spell it. */
  fold(word) {
    return Array.from(normalize(word).trim(), (c) => this.simplify.get(c) ?? c).join("");
  }

  /** The word that was meant: as typed, or else in another case or script. */
  find(typed) {
    const folded = this.fold(typed);
    const exact = [typed, typed.trim(), normalize(typed).trim(), folded];
    const loose = folded ? [folded, folded.replace(/\s+/g, "_")] : [];
    const candidates = [...exact, ...loose.map((word) => this.spellings.get(word))];
    return candidates.find((word) => this.vectors.has(word));
  }

  has(typed) {
    return this.find(typed) !== undefined;
  }

  /** Up to five words that are spelt nearly the same: fewest edits first, then commonest. */
  nearSpellings(typed) {
    const letters = [...this.fold(typed)];
    const allowed = clamp(Math.floor((letters.length + 1) / 3), 1, 3);
    return [...this.spellings.keys()]
      .reverse()
      .filter((word) => Math.abs(word.length - letters.length) <= allowed)
      .filter((word) => letters.some((letter) => word.includes(letter)))
      .map((word) => ({ word, edits: editDistance(letters, [...word]) }))
      .filter(({ edits }) => edits <= allowed)
      .sort((a, b) => a.edits - b.edits)
      .slice(0, 5)
      .map(({ word }) => this.spellings.get(word));
  }

  /** The known words that a phrase is made of, longest first from the left. None if it is one word. */
  parts(typed) {
    const text = this.fold(typed);
    if (/\s/.test(text)) return text.split(/\s+/).flatMap((part) => this.find(part) ?? []);
    if (!/^\p{Script=Han}{3,}$/u.test(text)) return [];
    const [characters, found] = [[...text], []];
    while (characters.length) {
      const n = [6, 5, 4, 3, 2].find((n) => this.has(characters.slice(0, n).join(""))) ?? 1;
      found.push(characters.splice(0, n).join(""));
    }
    return found.filter((word) => this.has(word));
  }

  /** The words with the highest cosine to a vector, as {word, vector, cosine}. */
  nearest(target, excluded, top) {
    const direction = unit(target);
    return Array.from(this.vectors, ([word, vector]) => ({
      word,
      vector,
      cosine: clamp(dot(vector, direction), -1, 1),
    }))
      .filter(({ word }) => !excluded.includes(word))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, top);
  }
}

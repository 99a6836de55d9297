// Searching the sections that search.py wrote. This file takes the place of Sphinx's.

var Search = { setIndex() {} }; // Sphinx's own index calls this

BOOK.whenReady(async () => {
  const { say, html } = BOOK;
  const place = document.getElementById("search-results");
  const typed = new URLSearchParams(location.search).get("q") ?? "";
  const plain = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'").trim();
  const wordsOf = (text) =>
    plain(text).match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  if (!place || !typed.trim()) return;
  document.querySelectorAll("input[name=q]").forEach((box) => (box.value = typed));

  const MOST_RESULTS = 40;
  const [BEFORE, AFTER] = [70, 170]; // characters of an excerpt around the match
  const stem = (word) => word.replace(/(?<=[a-z]{3})(ation|ing|ies|ed|es|y|e|s)$/, "").replace(/iz/, "is");
  // A word may have a hyphen anywhere in it, so tsne finds t-SNE.
  const letters = (word) => [...word].join("-?").replace("i-?s", "i-?[sz]");
  // Chinese has no spaces, so it matches anywhere. Other words match at their start.
  const pattern = (word) =>
    /\p{Script=Han}/u.test(word)
      ? word
      : `(?<![a-z0-9])${letters(stem(word))}${word.length > 2 ? "[a-z]{0,5}" : ""}(?![a-z0-9])`;
  // A question's own words are not what is sought.
  const asking = /什么是|是什么|什么叫|为什么|怎么样?|如何|[吗呢]|\b(what|why|how|is|are|does|do|the|an?|means?)\b(?!-)/gi;
  const sought = wordsOf(typed.slice(0, 200).replace(asking, " "));
  const words = sought.length ? sought : wordsOf(typed.slice(0, 200));
  const each = words.map((word) => new RegExp(pattern(word), "giu"));
  const phrase = new RegExp(words.map(pattern).join("[^\\p{L}\\p{N}]{0,3}"), "iu");
  const key = (text) => stem(wordsOf(text).join(""));
  const times = (regex, text) => text.match(regex)?.length ?? 0;

  /** A section that teaches the term comes first, then headings, and then mentions. */
  function score({ title, chapter, teaches, prose, code }) {
    const all = [title, ...teaches, prose, code].join("\n");
    if (!words.length || !each.every((regex) => times(regex, all))) return 0;
    const mentions = each.map((regex) => Math.log1p(times(regex, prose)));
    return (
      1 +
      1000 * teaches.some((name) => key(name) === key(words.join(" "))) +
      100 * teaches.some((name) => phrase.test(name)) +
      60 * phrase.test(title) +
      10 * phrase.test(prose) +
      5 * phrase.test(chapter) +
      (5 * mentions.reduce((a, b) => a + b)) / words.length
    );
  }

  function excerpt({ prose, code }) {
    const find = (text) => [phrase, ...each].map((regex) => text.search(regex)).find((at) => at >= 0);
    const text = find(prose) === undefined ? (code.split("\n").find((l) => find(l) >= 0) ?? prose) : prose;
    const at = find(text) ?? 0;
    const [from, to] = [Math.max(0, at - BEFORE), at + AFTER];
    const cut = text
      .slice(from, to)
      .replace(from ? /^[a-z]*/i : /^/, from ? "…" : "")
      .replace(to < text.length ? /[a-z]*$/i : /$/, to < text.length ? "…" : "");
    const parts = cut.split(new RegExp(`(${words.map(pattern).join("|")})`, "iu"));
    return parts.map((part, i) => (i % 2 ? html("mark", {}, part) : part));
  }

  const item = (section) =>
    html(
      "li",
      {},
      html("a", { href: new URL(section.address, BOOK.root) }, section.title),
      section.title === section.chapter ? "" : html("span", { className: "chapter" }, section.chapter),
      html("p", { className: "context" }, ...excerpt(section)),
    );
  const found = (await BOOK.load(new URL("_static/sections.js", BOOK.root)))
    .map((section) => ({ ...section, score: score(section) }))
    .filter((section) => section.score)
    .sort((a, b) => b.score - a.score);
  const summary = !found.length
    ? say("No section has all these words. Try fewer, or look in the ")
    : say("Sections found: {n}, the likeliest first. Terms are also in the ", { n: found.length });
  const index = html("a", { href: new URL("genindex.html", BOOK.root) }, say("index"));
  place.replaceChildren(
    html("p", { role: "status" }, summary, index, say(".")),
    html("ul", { className: "search" }, ...found.slice(0, MOST_RESULTS).map(item)),
  );
});

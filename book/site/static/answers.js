// The reader's answers, which the browser keeps. Every tab of either edition shares them.
//
// An answer has `code`. After a run it also has `judged`, the code that ran, with its
// `output` (the verdict) and that verdict's `language`, what it `printed`, and whether it `passed`.

BOOK.answers = (() => {
  const home = new URL("..", BOOK.shared).pathname; // one host may have several copies
  const key = (name) => `wordvec:${home}:${name}`;
  const keyOfAnyCopy = (name) => `wordvec:${name}`; // the second edition's; only read
  const refused = new Map(); // what the browser would not keep

  function get(name) {
    try {
      const kept = localStorage.getItem(key(name)) ?? localStorage.getItem(keyOfAnyCopy(name));
      const answer = refused.get(name) ?? JSON.parse(kept) ?? {};
      return { judged: answer.code, ...answer };
    } catch {
      return refused.get(name) ?? {};
    }
  }

  /** Change these parts of an answer. The rest stays as the newest tab left it. */
  function change(name, parts) {
    const answer = { ...get(name), ...parts };
    answer.judged ??= null;
    try {
      localStorage.setItem(key(name), JSON.stringify(answer));
      refused.delete(name);
    } catch {
      refused.set(name, answer);
    }
  }

  /** Call back when another tab changes an answer, or when Back restores this page. */
  function watch(callback) {
    for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, callback);
  }

  return { get, change, watch };
})();

// Opening what a link leads into, and taking a guess at each Predict box.

BOOK.whenReady(() => {
  const { say, html } = BOOK;

  function openTarget() {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const fold = target?.closest("details.deeper") ?? target?.querySelector(":scope > details.deeper");
    if (!fold || fold.open) return;
    fold.open = true;
    target.scrollIntoView();
  }
  addEventListener("hashchange", openTarget);
  openTarget();

  /** The first result after a box, and the paragraph that explains it. */
  function answerTo(box) {
    for (let next = box.nextElementSibling; next && !next.matches("section"); next = next.nextElementSibling) {
      const result = [...next.querySelectorAll(".cell_output")].find((o) => !o.querySelector(".highlight-python"));
      if (!result) continue;
      const prose = next.nextElementSibling?.matches("p") ? next.nextElementSibling : null;
      return [result, next.querySelector(".machinery"), prose].filter(Boolean);
    }
    return [];
  }

  for (const box of document.querySelectorAll("article .admonition.tip")) {
    if (!/^(Predict|预测|猜)/.test(box.querySelector(".admonition-title")?.textContent ?? "")) continue;
    const answer = answerTo(box);
    if (!answer.length) continue;
    const veil = (isVeiled) =>
      answer.forEach((part) => {
        part.classList.toggle("veiled", isVeiled);
        part.inert = isVeiled;
      });
    const guess = html("input", { type: "text", placeholder: say("Your guess"), ariaLabel: say("Your guess") });
    const form = html("form", { className: "guess" }, guess, html("button", {}, say("Show the answer")));
    const again = html("button", { type: "button", className: "unveil" }, say("Show the answer"));
    form.onsubmit = again.onclick = (event) => {
      event.preventDefault();
      const said = guess.value.trim() && html("p", { className: "guessed" }, say("You guessed: {guess}", { guess: guess.value }));
      again.replaceWith(said);
      form.remove();
      veil(false);
    };
    box.append(form);
    answer[0].before(again);
    veil(true);
  }
});

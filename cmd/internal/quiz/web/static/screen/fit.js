// Makes a question as large as its room allows, so that it is read from the back
// of a classroom and never cut.

/** The least and the most that a box is zoomed. Below the least it scrolls. */
const zooms = [0.7, 2];

/** @param {HTMLElement} box */
function fit(box) {
  const parts = [box, ...box.querySelectorAll(".scrolls, .text, .grows, .pill")];
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  // A word is broken only if it fits at no size.
  box.style.overflowWrap = "normal";
  let [low, high] = zooms;
  for (let zoom = high; high - low > 0.02; zoom = (low + high) / 2) {
    box.style.zoom = String(zoom);
    if (overflows()) high = zoom;
    else low = zoom;
  }
  box.style.zoom = String(low);
  if (overflows()) box.style.overflowWrap = "";
  if (overflows()) box.tabIndex = 0;
}

const fitAll = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fitted")).forEach(fit);

/** A formula is set some time after it is drawn. */
const formulas = new MutationObserver(fitAll);

/**
 * keepFitted fits the elements of the class "fitted", and again as their pictures and formulas arrive.
 * @param {HTMLElement} root
 */
export function keepFitted(root) {
  fitAll();
  formulas.disconnect();
  root.querySelectorAll(".formula").forEach((formula) => formulas.observe(formula, { childList: true }));
}

addEventListener("resize", fitAll);
document.addEventListener("load", fitAll, true);
document.fonts.addEventListener("loadingdone", fitAll);

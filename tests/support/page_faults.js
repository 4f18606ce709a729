// What is wrong with the page as it stands. It is evaluated in the browser.
() => {
  const faults = [], seen = (each) => each.checkVisibility() && !each.closest(".unseen");
  const tell = (what, each) => faults.push(`${what}: ${each.outerHTML.slice(0, 90)} ${each.textContent.slice(0, 40)}`);
  const wall = page.classList.contains("watch");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  for (const each of [...document.querySelectorAll("main *:not(svg *)")].filter(seen)) {
    const box = each.getBoundingClientRect();
    const control = each.matches("button, summary, select, input");
    if (control && !wall && innerWidth < 900 && Math.min(box.width, box.height) < 43.5) tell("small", each);
    if (control && !(each.innerText.trim() || each.ariaLabel || each.labels?.length)) tell("unnamed", each);
    if (each.matches("img") && (!each.hasAttribute("alt") || (each.complete && !each.naturalWidth))) tell("picture", each);
    if (box.width && (box.left < -1 || box.right > innerWidth + 1) && !each.matches(".globe")) tell("outside", each);
    if (each.matches("#dock, #nav, #head") && box.bottom > innerHeight + 1) tell("below", each);
    if (each.matches("button:not(:has(.globe)), .facts li, .title") && each.scrollWidth > each.clientWidth + 2) tell("too wide", each);
    if (wall && each.matches("#players .card, #exchange .card, .notice, .finisher") && box.bottom > innerHeight) tell("below", each);
    if (each.matches(".world .facts li > :first-child") && !each.querySelector(".tone-imperial") && each.scrollWidth > each.clientWidth) tell("cut short", each);
    if (each.matches(".step .label, .step .title") && each.getBoundingClientRect().height > 30) tell("three lines", each);
  }
  return faults;
}

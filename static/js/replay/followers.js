// What follows the replay's position: the address, the links, the scrubber and the log.

// Safari refuses more than about three changes of address a second.
const ADDRESS_GAP_MS = 350;

function addressOf(round) {
  const url = new URL(location.href);
  url.searchParams.set("round", round);
  return url.href;
}

/** Name the round in the address, replacing the history's entry so that Back leaves the game. */
function followWithAddress(player) {
  let resting = false;
  const update = () => {
    if (resting || location.href === addressOf(player.round)) return;
    history.replaceState(null, "", addressOf(player.round));
    resting = true;
    setTimeout(() => {
      resting = false;
      update();
    }, ADDRESS_GAP_MS);
  };
  player.addEventListener("move", update);
}

/** Entries are kept and rewritten, so that one which has the keyboard's focus keeps it. */
function showLog(list, frames) {
  while (list.children.length < frames.length) list.append(list.firstElementChild.cloneNode(true));
  while (list.children.length > frames.length) list.lastElementChild.remove();
  list.querySelectorAll("a").forEach((link, index) => {
    const { number, sentence } = frames[index];
    link.href = addressOf(number);
    link.dataset.go = number;
    link.querySelector("b").textContent = number || "Deal";
    link.querySelector("span").textContent = sentence;
    link.ariaCurrent = index === frames.length - 1 ? "step" : null;
  });
}

function showNextWar(link, round) {
  if (round) link.href = addressOf(round);
  else link.removeAttribute("href");
  link.role = round ? null : "link";
  link.ariaDisabled = round ? null : "true";
}

export function connectFollowers(root, player, frames) {
  const find = (selector) => root.querySelector(selector);
  followWithAddress(player);

  player.addEventListener("playing", () => (find("[data-control=play]").textContent = player.playing ? "Pause" : "Play"));
  player.addEventListener("problem", () => (find("[data-problem]").hidden = false));
  player.addEventListener("move", () => {
    const { round } = player;
    find("[data-problem]").hidden = true;
    find("[data-scrubber]").value = round;
    find("[data-copy-link]").dataset.copyLink = addressOf(round);
    find("[rel=prev]").href = addressOf(Math.max(round - 1, 0));
    find("[rel=next]").href = addressOf(Math.min(round + 1, frames.last));
  });
  // Only once a round has been played out, or the log would tell how it ends.
  player.addEventListener("shown", async () => {
    const { shown } = player;
    const recent = await frames.upTo(shown, Number(root.dataset.log)).catch(() => frames.upTo(shown, 1));
    if (shown !== player.shown) return;
    showLog(find(".log ol"), recent);
    const warLink = find("[data-control=war]");
    if (warLink) showNextWar(warLink, recent.at(-1).next_war);
  });
}

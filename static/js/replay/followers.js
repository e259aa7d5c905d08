// What follows the replay's position: the address, the links, the scrubber, the graph and the log.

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

function showLog(links, frames, round) {
  links.forEach((link, index) => {
    const { number, sentence } = frames[index];
    link.href = addressOf(number);
    link.dataset.go = number;
    link.querySelector("b").textContent = number || "Deal";
    link.querySelector("span").textContent = sentence;
    link.ariaCurrent = number === round ? "step" : null;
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
  const logLinks = [...root.querySelectorAll(".log a")];
  followWithAddress(player);

  player.addEventListener("playing", () => (find("[data-control=play]").textContent = player.playing ? "Pause" : "Play"));
  player.addEventListener("problem", () => (find("[data-problem]").hidden = false));
  player.addEventListener("move", async () => {
    const { round } = player;
    find("[data-problem]").hidden = true;
    find("[data-scrubber]").value = round;
    find("[data-copy-link]").dataset.copyLink = addressOf(round);
    find("[rel=prev]").href = addressOf(Math.max(round - 1, 0));
    find("[rel=next]").href = addressOf(Math.min(round + 1, frames.last));
    for (const end of ["x1", "x2"]) find(".cursor").setAttribute(end, `${(100 * round) / frames.last}%`);

    const nearby = await frames.around(round, logLinks.length).catch(() => null);
    if (!nearby || round !== player.round) return;
    showLog(logLinks, nearby, round);
    const warLink = find("[data-control=war]");
    if (warLink) showNextWar(warLink, nearby.find((frame) => frame.number === round).next_war);
  });
}

// The replay. It knows no rules: it shows the frames that the server worked out.

import { connectControls } from "./controls.js";
import { connectFollowers } from "./followers.js";
import { Frames } from "./frames.js";
import { Graphs } from "./graphs.js";
import { Player } from "./player.js";
import { Table } from "./table.js";

const root = document.querySelector("[data-replay]");
const [round, last, batch] = ["round", "last", "batch"].map((name) => Number(root.dataset[name]));
const frames = new Frames(last, batch);
const player = new Player(frames, new Table(root.querySelector(".table"), last), round);

connectFollowers(root, player, frames);
connectControls(root, player, last);
new Graphs(root.querySelector(".graphs"), player, last);
frames.at(round).catch(() => {}); // So that the first step need not wait.

import { offline } from "./offline.js";
import { served } from "./served.js";

const embedded = document.getElementById("data");

/** Where the page gets its data: from inside itself if it is a report file, and otherwise from its server. */
export const source = embedded ? offline(JSON.parse(embedded.textContent)) : served;

// The host that this page has: a server, or a worker of its own. Both offer the same functions.

import { isPublished } from "../ui/published.js";
import * as server from "./server.js";
import * as site from "./site/site.js";

/** @type {typeof server} */
export const host = isPublished ? site : server;

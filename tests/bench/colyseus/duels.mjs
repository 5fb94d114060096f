// node duels.mjs COUNT SECONDS: the load of bench-server-load, on server.mjs, with the same figures.
import { Client } from "@colyseus/sdk";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pass } from "node:timers/promises";

const [duels, seconds] = process.argv.slice(2).map(Number);
const port = 27470;
const gapMs = 220;
const below = limit => Math.floor(limit * Math.random());
const server = fork(new URL("server.mjs", import.meta.url), [port]);
let waits = [];

async function serverMicroseconds() {
  server.send({});
  const [{ user, system }] = await once(server, "message");
  return user + system;
}

async function play(room) {
  room.onMessage("fell", news => news.player === room.sessionId && waits.push(performance.now() - news.due));
  for (let due = performance.now() + below(gapMs); ; due += gapMs) {
    await pass(due - performance.now());
    room.send("pair", { due: Math.min(due, performance.now()), column: below(8), pair: below(4) });
  }
}

await once(server, "message");
const rooms = [];
while (rooms.length < 2 * duels)
  rooms.push(await new Client(`ws://127.0.0.1:${port}`).joinOrCreate("dots"));
rooms.forEach(play);
// Long enough for the JIT.
await pass(5000);
const before = await serverMicroseconds();
waits = [];
await pass(1000 * seconds);
const used = await serverMicroseconds() - before;
waits.sort((one, other) => one - other);
console.log(JSON.stringify({
  baseline: "Colyseus", duels, actionsPerSecond: waits.length / seconds, medianMs: waits[waits.length >> 1],
  p99Ms: waits[Math.floor(0.99 * waits.length)], microsecondsPerAction: used / waits.length
}));
process.exit();

// The least that a duel of Dots could be on Colyseus: no rules, encryption, log or saving.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const anyColour = () => Math.floor(4 * Math.random());

class Dots extends Room {
  maxClients = 2;
  board = Array.from({ length: 8 }, () => Array.from({ length: 8 }, anyColour));

  onCreate() {
    this.patchRate = null;
    this.onMessage("pair", (player, move) => {
      const fresh = [anyColour(), anyColour()];
      this.board[move.column] = fresh.concat(this.board[move.column].filter((_, row) => row >> 1 !== move.pair));
      this.broadcast("fell", { ...move, fresh, player: player.sessionId });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("dots", Dots);
await server.listen(Number(process.argv[2]), "127.0.0.1");
process.on("message", () => process.send(process.cpuUsage()));
process.on("disconnect", () => process.exit());
process.send({});

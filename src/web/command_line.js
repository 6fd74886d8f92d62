// Runs a command of the browser's build under Node, on this machine's files:
//     node src/web/command_line.js build-web/game sim LEVEL
// It is the very WebAssembly that the page runs, so it shows what a browser would compute.

const fs = require("fs");
const path = require("path");

/** Emscripten has its own of these. */
const NOT_MOUNTED = new Set(["data", "dev", "proc", "sys"]);

async function main(folder, words) {
    const game = await require(path.resolve(folder, "vistulans.js"))({
        wasmBinary: fs.readFileSync(path.join(folder, "vistulans.wasm")),
        thisProgram: "vistulans",
        page: {
            languages: "en",
            playerFolder: { tab: process.pid, commit() {} },
            hasArrived: () => true,
        },
    });
    const mount = (from, to) => {
        game.FS.mkdirTree(to);
        game.FS.mount(game.NODEFS, { root: from }, to);
    };
    for (const entry of fs.readdirSync("/", { withFileTypes: true })) {
        if (entry.isDirectory() && !NOT_MOUNTED.has(entry.name)) {
            mount(`/${entry.name}`, `/${entry.name}`);
        }
    }
    mount(path.resolve(folder, "data"), "/data");
    game.FS.chdir(process.cwd());
    process.exitCode = game.callMain(words);
}

main(process.argv[2], process.argv.slice(3));

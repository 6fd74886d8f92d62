// Helpers for Emscripten's file system, which is in memory.

/** The file takes the bytes without a copy. */
export function putFile(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes, { canOwn: true });
}

/** Maps the path of each file, from the folder down, to its status. */
export function filesUnder(fs, folder, within = "", files = new Map()) {
    for (const name of fs.readdir(`${folder}/${within}`)) {
        if (name === "." || name === "..") continue;
        const status = fs.stat(`${folder}/${within}${name}`);
        if (fs.isDir(status.mode)) filesUnder(fs, folder, `${within}${name}/`, files);
        else files.set(within + name, status);
    }
    return files;
}

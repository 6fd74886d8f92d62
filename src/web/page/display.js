// The canvas, and filling the screen with it.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/** WebGL that is emulated on the processor is several times slower than the game's compositor. */
export function hasGraphicsCard() {
    const options = { failIfMajorPerformanceCaveat: true };
    const gl = document.createElement("canvas").getContext("webgl", options);
    if (!(gl instanceof WebGLRenderingContext)) return false;
    const detail = gl.getExtension("WEBGL_debug_renderer_info");
    const name = gl.getParameter(detail?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return !/llvmpipe|softpipe|SwiftShader|Software|Basic Render/i.test(name);
}

let picture;

/** Shows one part of a picture of RGBA pixels that lies in the game's memory. */
export function present(memory, address, width, height, [left, top, partWidth, partHeight]) {
    const pixels = picture?.data;
    if (pixels?.buffer !== memory || pixels.byteOffset !== address || picture.width !== width
        || picture.height !== height) {
        picture = new ImageData(new Uint8ClampedArray(memory, address, 4 * width * height), width);
    }
    const context = canvas.getContext("2d", { alpha: false });
    context.putImageData(picture, 0, 0, left, top, partWidth, partHeight);
}

export class Fullscreen {
    /** Called when the browser leaves it, or refuses it. */
    onLeft = () => {};

    #wanted = false;

    constructor() {
        // A browser allows it only just after a click or a key, so a saved setting waits for one.
        for (const type of ["mouseup", "touchend", "keyup"]) {
            addEventListener(type, () => this.#enter(), { capture: true });
        }
        document.addEventListener("fullscreenchange", () => {
            if (!document.fullscreenElement) this.#leave();
        });
    }

    set(wanted) {
        this.#wanted = wanted;
        if (wanted) this.#enter();
        else if (document.fullscreenElement) document.exitFullscreen();
    }

    async #enter() {
        if (!this.#wanted || document.fullscreenElement) return;
        if (navigator["userActivation"]?.isActive === false) return;
        try {
            await document.documentElement.requestFullscreen({ navigationUI: "hide" });
            // Escape opens the game's menu. Holding it down still leaves.
            navigator["keyboard"]?.lock(["Escape"]).catch(console.info);
        } catch (error) {
            console.info(`The screen cannot be filled: ${error}`);
            this.#leave();
        }
    }

    #leave() {
        if (!this.#wanted) return;
        this.#wanted = false;
        this.onLeft();
    }
}

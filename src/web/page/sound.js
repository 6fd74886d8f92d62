// The mixer, on Web Audio. It decodes and plays on the browser's own threads, so a slow frame
// cannot make it crackle. A browser allows no sound before the first click or key.

const GLIDE_SECONDS = 0.02;

export class Sound {
    #downloads;
    #context;
    #output;
    #buffers = new Map();
    #voices = new Map();
    #loops = new Map();
    // A tune is streamed, as a decoded one would take some 60 MB.
    #player = Object.assign(new Audio(), { loop: true });
    #tune;
    #tuneFade;
    #tuneVolume;

    constructor(downloads) {
        this.#downloads = downloads;
        for (const type of ["mousedown", "touchend", "keydown", "gamepadconnected"]) {
            addEventListener(type, () => this.#wake(), { capture: true });
        }
        document.addEventListener("visibilitychange", () => this.#context && this.#wake());
    }

    get isReady() {
        return this.#context?.state === "running";
    }

    get isPlayingTune() {
        return this.#tune !== undefined;
    }

    /** It is 0 until the sound has been decoded. */
    seconds(name) {
        return this.#buffers.get(name)?.duration ?? 0;
    }

    /** The sound takes the place of any that the voice is playing. */
    play(voice, name, volume, pan) {
        const context = this.#context;
        const source = new AudioBufferSourceNode(context, { buffer: this.#buffers.get(name) });
        source
            .connect(new GainNode(context, { gain: volume }))
            .connect(new StereoPannerNode(context, { pan, channelCountMode: "explicit" }))
            .connect(this.#output);
        source.start();
        this.#voices.get(voice)?.stop();
        this.#voices.set(voice, source);
    }

    setLoopVolume(name, volume) {
        if (!this.#loops.has(name) && this.#buffers.has(name)) {
            const options = { buffer: this.#buffers.get(name), loop: true };
            const source = new AudioBufferSourceNode(this.#context, options);
            this.#loops.set(name, this.#volumeControl(source));
            source.start();
        }
        this.#loops.get(name)?.(volume);
    }

    setTuneVolume(volume) {
        this.#tuneVolume(volume);
    }

    async startTune(name, fadeSeconds) {
        const tune = (this.#tune = { name });
        const bytes = await this.#downloads.file(name);
        if (this.#tune !== tune) return;
        URL.revokeObjectURL(this.#player.src);
        this.#player.src = URL.createObjectURL(new Blob([bytes], { type: "audio/ogg" }));
        this.#fadeTune(1, fadeSeconds);
        this.#wake();
    }

    stopTune(fadeSeconds) {
        const fading = (this.#tune = { name: undefined });
        this.#fadeTune(0, fadeSeconds);
        setTimeout(() => {
            if (this.#tune !== fading) return;
            this.#tune = undefined;
            this.#player.pause();
        }, 1000 * fadeSeconds);
    }

    #fadeTune(goal, seconds) {
        const gain = this.#tuneFade.gain;
        const now = this.#context.currentTime;
        gain.cancelScheduledValues(now).setValueAtTime(gain.value, now);
        gain.linearRampToValueAtTime(goal, now + seconds);
    }

    /** Connects a source to the output, and returns a function that is cheap to call each frame. */
    #volumeControl(source) {
        const node = new GainNode(this.#context, { gain: 0 });
        source.connect(node).connect(this.#output);
        let last = 0;
        return (volume) => {
            if (volume === last) return;
            node.gain.setTargetAtTime((last = volume), this.#context.currentTime, GLIDE_SECONDS);
        };
    }

    /** A hidden tab is silent, as its game stands still. */
    #wake() {
        if (!this.#context) this.#open();
        if (document.hidden) {
            this.#context.suspend();
            this.#player.pause();
            return;
        }
        this.#context.resume();
        if (this.#tune && this.#player.src) this.#player.play().catch(console.info);
    }

    #open() {
        const context = (this.#context = new AudioContext());
        this.#output = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20 });
        this.#output.connect(context.destination);
        this.#tuneFade = new GainNode(context, { gain: 0 });
        context.createMediaElementSource(this.#player).connect(this.#tuneFade);
        this.#tuneVolume = this.#volumeControl(this.#tuneFade);
        this.#decodeAll();
    }

    async #decodeAll() {
        for (const [name] of SITE.packs.flatMap((pack) => pack.files)) {
            if (!name.startsWith("/data/sounds/")) continue;
            const bytes = await this.#downloads.file(name);
            await this.#context.decodeAudioData(bytes.slice().buffer).then(
                (buffer) => this.#buffers.set(name, buffer),
                (error) => console.warn(`Playing without ${name}: ${error}`));
        }
    }
}

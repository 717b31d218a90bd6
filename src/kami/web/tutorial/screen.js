/** @param {AbortSignal} _signal */
export async function tutorialScreen(_signal) {}

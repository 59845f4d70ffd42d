export function resumePendingTurns(): void {}

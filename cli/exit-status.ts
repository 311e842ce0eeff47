export const EXIT = { complete: 0, belowMinScore: 1, badUsage: 2, notComplete: 3, interrupted: 130 } as const;

/** If several apply, the first in this list is used. */
export const EXIT = { badInput: 2, notGraded: 3, wrong: 1, ok: 0 } as const;

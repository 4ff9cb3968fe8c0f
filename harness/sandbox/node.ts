export const NODE_MAJOR: number = Number.parseInt(process.versions.node, 10);

/** Node 20 optimises so eagerly that it spends more than short work wins back. Later versions lack the flag. */
export function optimiseAfter(bytes: number): string[] {
  return NODE_MAJOR === 20 ? [`--interrupt-budget=${bytes}`] : [];
}

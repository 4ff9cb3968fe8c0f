const tasks: (() => unknown)[] = [];

/** Does this when the current test file has finished. */
export function afterFile(task: () => unknown) {
  tasks.push(task);
}

export async function cleanUp() {
  for (const task of tasks.splice(0).reverse()) await task();
}

/** `status` is 0 where the server didn't answer. */
export class RequestError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** With a body it is a POST. The address is relative, and so has the page's secret. */
export async function request<Answer>(
  route: string,
  query: Record<string, string | boolean>,
  { body, signal }: { body?: unknown; signal?: AbortSignal } = {},
): Promise<Answer> {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const post = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${route}?${search}`, { ...post, signal }).catch(() => {
    throw new RequestError(
      "labgrade mark doesn't answer. If it has stopped, run it again and open its new address.",
      0,
    );
  });
  if (!response.ok) throw new RequestError(await response.text(), response.status);
  return response.json();
}

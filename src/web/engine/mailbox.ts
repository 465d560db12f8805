/** The messages that a worker has had and its program has not yet taken, by their sender. */
export class Mailbox {
  private readonly queues = new Map<number, Uint8Array[]>();
  private readonly echo = new MessageChannel();
  private wake: (() => void) | undefined;

  put(from: number, ...messages: Uint8Array[]): void {
    this.from(from).push(...messages);
    this.ring();
  }

  from(sender: number): Uint8Array[] {
    const queue = this.queues.get(sender) ?? [];

    this.queues.set(sender, queue);
    return queue;
  }

  /** Ends an idle wait. */
  ring(): void {
    this.wake?.();
  }

  /** Lets in what has been sent; if `idle`, first waits for something. A timer would cost 4 ms. */
  async listen(idle: boolean): Promise<void> {
    if (idle) await new Promise<void>((resolve) => (this.wake = resolve));
    this.wake = undefined;
    await new Promise((resolve) => {
      this.echo.port1.onmessage = resolve;
      this.echo.port2.postMessage(null);
    });
  }
}

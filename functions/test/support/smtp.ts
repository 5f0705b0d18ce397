import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface Received {
  /** The envelope's recipients. */
  to: string[];
  raw: string;
  mail: Awaited<ReturnType<typeof simpleParser>>;
}

/** A real SMTP server on loopback, which a test can stop, start again, or make refuse and stall. */
export async function startSmtp() {
  let server: SMTPServer;
  const smtp = {
    port: 0,
    received: [] as Received[],
    refused: new Set<string>(),
    /** Awaited after a mail has arrived and before the sender is told so. */
    beforeAccepting: async (): Promise<unknown> => undefined,
    mailsTo: ({ email }: { email: string }) => smtp.received.filter(({ to }) => to.includes(email)),
    stop: () => new Promise((resolve) => server.close(resolve)),
    async start() {
      server = new SMTPServer({
        disabledCommands: ['AUTH', 'STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo: ({ address }, _, done) =>
          done(smtp.refused.has(address) ? new Error(`No mailbox for ${address}`) : null),
        async onData(stream, { envelope }, done) {
          const raw = Buffer.concat(await stream.toArray()).toString();
          const to = envelope.rcptTo.map(({ address }) => address);
          smtp.received.push({ to, raw, mail: await simpleParser(raw) });
          await smtp.beforeAccepting();
          done();
        },
      });
      // A sender that a test kills resets its connection.
      server.on('error', () => undefined);
      await new Promise((resolve) => server.listen(smtp.port, '127.0.0.1', resolve));
      smtp.port = (server.server.address() as AddressInfo).port;
    },
  };
  await smtp.start();
  return smtp;
}

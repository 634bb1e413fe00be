import { stdioServer, transportContract } from '@x/testing';
import { stdioTransport } from '@x/transport-stdio';
import { test } from 'vitest';

const cases = transportContract({
  serve: (server) => stdioTransport(stdioServer(server.script)),
  unreachable: () => stdioTransport({ command: 'no-such-mcp-server' }),
});
for (const { name, run } of cases) test.concurrent(name, run);

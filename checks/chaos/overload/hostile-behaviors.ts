import type { ServerResponse } from 'node:http';
import { brotliCompressSync, constants, deflateSync, gzipSync } from 'node:zlib';

/** The server's side of one request. Each write waits for backpressure, and rejects after a disconnect. */
export interface Exchange {
  id: unknown;
  progressToken: unknown;
  /** Only over HTTP. */
  response?: ServerResponse;
  /** Writes complete messages. */
  sendMessages(messages: string[]): Promise<void>;
  /** Writes text without framing. */
  writeText(text: string): Promise<void>;
}

export interface HostileBehavior {
  /** Default: both. */
  transport?: 'stdio' | 'http';
  /** Concurrent requests to each hostile server. Default 1. */
  requestCount?: number;
  /** Default `tools/call`. */
  method?: 'tools/call' | 'resources/list';
  /** The library's outcome: `result` or an error code. Through the gateway, only success or failure is compared. */
  expected: RegExp;
  outputSchema?: object;
  /** Replaces the tool list after the first call. Returns the result's JSON. */
  listTools?(pageIndex: number, exchange: Exchange): Promise<string> | string;
  /** Returns the result's JSON, or nothing if there is no further response. */
  handleRequest(exchange: Exchange, requestIndex: number): Promise<string | undefined> | string | undefined;
}

const MEGABYTE = 1_000_000;
const FLOOD_DURATION_MS = 1500;
const EMPTY_RESULT = '{"content":[]}';
const RESULT = /^result$/;
const TOO_LARGE = /^MESSAGE_TOO_LARGE$/;

export const formatResponse = (id: unknown, result: string): string =>
  `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}`;
const formatMessage = (method: string, params: object, id?: number): string =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });
const formatStructuredResult = (json: string): string =>
  `{"content":[],"structuredContent":{"value":${json}}}`;
const formatTextResult = (length: number): string =>
  `{"content":[{"type":"text","text":"${'x'.repeat(length)}"}]}`;
const formatEmptyObjects = (length: number): string => `[${'{},'.repeat(length / 3)}{}]`;
const createArray = <T>(length: number, createItem: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => createItem(index));
const LIST_CHANGED = formatMessage('notifications/tools/list_changed', {});

async function runFlood(writeBatch: (batchIndex: number) => Promise<unknown>): Promise<string> {
  const deadline = performance.now() + FLOOD_DURATION_MS;
  for (let index = 0; performance.now() < deadline; index++) await writeBatch(index);
  return EMPTY_RESULT;
}

function createMessageFlood(createMessage: (index: number, exchange: Exchange) => string): HostileBehavior {
  return {
    expected: RESULT,
    handleRequest: (exchange) =>
      runFlood((batchIndex) =>
        exchange.sendMessages(
          createArray(1000, (index) => createMessage(batchIndex * 1000 + index, exchange)),
        ),
      ),
  };
}

function createCompressionBomb(encoding: string, createBody: (id: unknown) => Buffer): HostileBehavior {
  return {
    transport: 'http',
    requestCount: 4,
    expected: TOO_LARGE,
    handleRequest: ({ id, response }) =>
      void response
        ?.writeHead(200, { 'content-type': 'application/json', 'content-encoding': encoding })
        .end(createBody(id)),
  };
}

function createSlowSchema(schema: object, value: unknown, $defs?: object): HostileBehavior {
  return {
    transport: 'stdio',
    requestCount: 10,
    expected: /^(result|INVALID_OUTPUT)$/,
    outputSchema: { type: 'object', properties: { value: schema }, $defs },
    handleRequest: () => formatStructuredResult(JSON.stringify(value)),
  };
}

function createToolListFlood(listTools: HostileBehavior['listTools']): HostileBehavior {
  return {
    expected: RESULT,
    listTools,
    async handleRequest(exchange) {
      await exchange.sendMessages([LIST_CHANGED]);
      return new Promise((resolve) => setTimeout(resolve, 2 * FLOOD_DURATION_MS, EMPTY_RESULT));
    },
  };
}

const formatBomb = (id: unknown): string =>
  formatResponse(id, formatStructuredResult(formatEmptyObjects(49.5 * MEGABYTE)));

export const HOSTILE_BEHAVIORS: Record<string, HostileBehavior> = {
  'gzip bomb of empty objects': createCompressionBomb('gzip', (id) => gzipSync(formatBomb(id), { level: 1 })),
  'brotli bomb of empty objects': {
    ...createCompressionBomb('br', (id) =>
      brotliCompressSync(formatBomb(id), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } }),
    ),
    requestCount: 1,
  },
  'deflate bomb of white space': createCompressionBomb('deflate', () =>
    deflateSync(Buffer.alloc(100 * MEGABYTE, ' '), { level: 1 }),
  ),
  'endless line': {
    requestCount: 4,
    expected: /^(MESSAGE_TOO_LARGE|CONNECTION_LOST)$/,
    async handleRequest({ id, writeText }) {
      await writeText(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"text":"`);
      const chunk = 'x'.repeat(MEGABYTE);
      for (let index = 0; index < 400; index++) await writeText(chunk);
      return undefined;
    },
  },
  'endless tool list': createToolListFlood((pageIndex) => {
    const tools = createArray(1000, (index) => ({
      name: `tool_${pageIndex}_${index}`,
      description: 'x'.repeat(5000),
      inputSchema: { type: 'object' },
    }));
    return JSON.stringify({ tools, nextCursor: String(pageIndex + 1) });
  }),
  'malformed tools after each list_changed': createToolListFlood(async (pageIndex, exchange) => {
    await exchange.sendMessages([LIST_CHANGED]);
    return JSON.stringify({ tools: createArray(2000, (index) => ({ title: `${pageIndex} ${index}` })) });
  }),
  'endless resource list': {
    method: 'resources/list',
    expected: RESULT,
    handleRequest(_exchange, pageIndex) {
      const resources = createArray(5000, (index) => ({
        uri: `x://${pageIndex}/${index}`,
        name: 'x'.repeat(500),
      }));
      return JSON.stringify({ resources, nextCursor: String(pageIndex + 1) });
    },
  },
  'log flood': createMessageFlood((index) =>
    formatMessage('notifications/message', { level: 'error', data: `line ${index}` }),
  ),
  'progress flood': createMessageFlood((progress, { progressToken }) =>
    formatMessage('notifications/progress', { progressToken, progress }),
  ),
  'resource update flood': createMessageFlood((index) =>
    formatMessage('notifications/resources/updated', { uri: `x://${index}` }),
  ),
  'list_changed flood': createMessageFlood((index) =>
    formatMessage(`notifications/${['tools', 'prompts', 'resources'][index % 3]}/list_changed`, {}),
  ),
  'request flood': createMessageFlood((index) => formatMessage(index % 2 ? 'ping' : 'roots/list', {}, index)),
  'flood of invalid JSON': createMessageFlood((index) => `{"log":${index}`),
  'stderr flood': {
    transport: 'stdio',
    expected: RESULT,
    handleRequest: () =>
      runFlood(
        (index) => new Promise((resolve) => process.stderr.write(`${index}\n`.repeat(20_000), resolve)),
      ),
  },
  'backtracking pattern': createSlowSchema({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`),
  'exponential $ref': createSlowSchema(
    { $ref: '#/$defs/0' },
    1,
    Object.fromEntries(
      createArray(50, (index) => [
        index,
        { allOf: createArray(2, () => ({ $ref: `#/$defs/${index + 1}` })) },
      ]),
    ),
  ),
  'uniqueItems over 20,000 objects': {
    ...createSlowSchema(
      { uniqueItems: true },
      createArray(20_000, (index) => ({ index })),
    ),
    expected: RESULT,
  },
  'results of 40 MB': {
    // Eight results would exceed a gateway caller's limit on unread bytes whenever the caller falls behind.
    requestCount: 2,
    expected: RESULT,
    handleRequest: () => formatTextResult(40 * MEGABYTE),
  },
  'results of 5 MB': {
    requestCount: 30,
    expected: RESULT,
    handleRequest: () => formatTextResult(5 * MEGABYTE),
  },
  'results just below the parsed-size limit': {
    requestCount: 4,
    expected: RESULT,
    handleRequest: () => formatStructuredResult(formatEmptyObjects(5 * MEGABYTE)),
  },
  'nesting of 500,000 levels': {
    requestCount: 4,
    expected: RESULT,
    outputSchema: { type: 'object', properties: { value: { items: { $ref: '#/properties/value' } } } },
    handleRequest: () => formatStructuredResult('['.repeat(500_000) + ']'.repeat(500_000)),
  },
  'error data of 100,000 levels': {
    expected: /^-32000$/,
    async handleRequest({ id, sendMessages }) {
      const data = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`;
      const error = `{"code":-32000,"message":"${'x'.repeat(MEGABYTE)}","data":${data}}`;
      await sendMessages([`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"error":${error}}`]);
      return undefined;
    },
  },
};

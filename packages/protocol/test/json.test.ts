import { inspect } from 'node:util';
import {
  decodeEnvelope,
  decodeJson,
  encodeJson,
  encodeJsonLine,
  failMalformed,
  LosslessInteger,
  parseJson,
  RawJson,
  ResponseIdScanner,
  stringifyJson,
} from '@x/protocol';
import { cloneJson, isObject } from '@x/protocol/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const ID = '1234567890123456789';
const RUNS = { seed: 1, numRuns: 2000 };
const toRaw = (text) => RawJson.fromBytes(Buffer.from(text));
const isAccepted = (decode, text) => {
  try {
    decode(text);
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(SyntaxError);
    return false;
  }
};
/** The slow, obvious implementation. */
const decodeWithReviver = (text) =>
  JSON.parse(text, (_key, value, { source }) =>
    typeof value === 'number' && /^-?\d+$/.test(source) && !Number.isSafeInteger(value)
      ? new LosslessInteger(source)
      : value,
  );
const tokenSoup = fc.string({
  maxLength: 12,
  unit: fc.constantFrom(
    ...'{}[],:" \n\t\\/-+.eE01ué\x1f',
    '"a"',
    '"a":',
    'true',
    'null',
    'fals',
    '\\u00e9',
    ID,
  ),
});
const jsonText = fc
  .tuple(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.array(fc.bigInt(), { maxLength: 3 }),
    fc.constantFrom(0, 1),
  )
  .map(([value, integers, indent]) => stringifyJson({ value, integers, text: integers.join(' ') }, indent));
const mutatedJsonText = fc
  .tuple(jsonText, fc.nat(), fc.nat(2), tokenSoup)
  .map(([text, seed, deleteCount, insertion]) => {
    const index = seed % text.length;
    return (text.slice(0, index) + insertion.slice(0, 2) + text.slice(index + deleteCount)).toWellFormed();
  });
const anyText = fc.oneof(tokenSoup, jsonText, mutatedJsonText);

describe('LosslessInteger', () => {
  test('has exact digits, its value, and the nearest number', () => {
    const { id } = decodeJson(`{"id":-${ID}}`);
    expect([String(id), JSON.stringify([id]), inspect(id)]).toEqual([`-${ID}`, `[-${ID}]`, `-${ID}`]);
    expect([id.toBigInt(), id.valueOf(), isObject(id)]).toEqual([-BigInt(ID), -Number(ID), false]);
  });

  test.each(['', '1.5', '01', '1,"a":2'])('rejects %j', (digits) => {
    expect(() => new LosslessInteger(digits)).toThrow('"value" must be a decimal integer');
  });
});

describe('decodeJson', () => {
  test.each([
    '9007199254740991',
    '-9007199254740991',
    `${ID}.5`,
    `${ID}e0`,
    `0.${ID}`,
    `1e-${ID}`,
    `"${ID}"`,
    `"\\" ${ID}"`,
  ])('parses %s as JSON.parse does', (literal) =>
    expect(decodeJson(`[${literal}]`)).toStrictEqual([JSON.parse(literal)]),
  );

  test('finds an unsafe integer at every offset', () => {
    for (let offset = 0; offset < 40; offset++) {
      expect(decodeJson(`${' '.repeat(offset)}9007199254740992`)).toStrictEqual(
        new LosslessInteger(2n ** 53n),
      );
    }
  });

  test('agrees with a reviver on any text', async () => {
    const property = fc.property(anyText, (text) => {
      const isValid = isAccepted(JSON.parse, text);
      expect(isAccepted(decodeJson, text)).toBe(isValid);
      expect(parseJson(text)).toEqual(isValid ? decodeWithReviver(text) : undefined);
    });
    await fc.assert(property, RUNS);
  });

  test('keeps an integer under __proto__ and under deep nesting', () => {
    expect(stringifyJson(cloneJson(decodeJson(`{"__proto__":{"__proto__":${ID}}}`)))).toBe(
      `{"__proto__":{"__proto__":${ID}}}`,
    );
    let value = cloneJson(decodeJson(`${'['.repeat(50_000)}${ID}${']'.repeat(50_000)}`));
    while (Array.isArray(value)) value = value[0];
    expect(String(value)).toBe(ID);
  });

  test.each([
    ['objects', () => `[${'{},'.repeat(3_000_000)}0]`],
    ['nested arrays', () => '['.repeat(5_000_000)],
    ['empty strings', () => `[${'"",'.repeat(6_100_000)}0]`],
    ['distinct keys', () => `{${Array.from({ length: 1_100_000 }, (_, index) => `"${index}k":0`)}}`],
  ])('rejects too many %s before parsing them', (_, createText) => {
    expect(() => decodeJson(createText())).toThrow(expect.objectContaining({ code: 'MESSAGE_TOO_LARGE' }));
  });

  test('rejects too many objects in a forwarded result, summed over its members', () => {
    const member = `[${'{},'.repeat(1_000_000)}0]`;
    expect(decodeEnvelope(Buffer.from(`{"result":{"a":${member}}}`)).result.isObject).toBe(true);
    expect(() => decodeEnvelope(Buffer.from(`{"result":{"a":${member},"b":${member}}}`))).toThrow(
      expect.objectContaining({ code: 'MESSAGE_TOO_LARGE' }),
    );
  });

  test('accepts 40 MB of text that looks like JSON, and 100,000 tools', () => {
    expect(decodeJson(JSON.stringify('{},'.repeat(14_000_000)))).toHaveLength(42_000_000);
    const properties = {
      a: { type: 'string', description: 'A' },
      b: { type: 'number' },
      c: { enum: [1, 2] },
    };
    const tool = JSON.stringify({
      name: 'a',
      description: 'b',
      inputSchema: { type: 'object', properties, required: ['a'] },
    });
    expect(decodeJson(`[${`${tool},`.repeat(99_999)}${tool}]`)).toHaveLength(100_000);
  });
});

describe('RawJson', () => {
  const TEXT = `{"b": 1.0, "2":[1e400, "\\u00e9"],\n"1":-0, "b":{"é":${ID}}}`;

  test('accepts exactly the text that JSON.parse accepts', async () => {
    await fc.assert(
      fc.property(anyText, (text) => isAccepted(toRaw, text) === isAccepted(JSON.parse, text)),
      RUNS,
    );
  });

  test('matches brackets at any depth', () => {
    for (const depth of [14, 15, 16, 30, 100_000]) {
      const text = `${'[{"a":'.repeat(depth)}0${'}]'.repeat(depth)}`;
      expect(
        [text, `${text.slice(0, -1)}}`, text.slice(0, -1)].map((input) => isAccepted(toRaw, input)),
      ).toEqual([true, false, false]);
    }
  });

  test('is serialized as its original text', () => {
    const raw = toRaw(TEXT);
    expect(stringifyJson({ raw, id: BigInt(ID), again: [raw] })).toBe(
      `{"raw":${TEXT},"id":${ID},"again":[${TEXT}]}`,
    );
    expect(encodeJsonLine([raw])).toBe(`[${TEXT.replace('\n', ' ')}]`);
    expect(JSON.stringify(raw.getMember('b'))).toBe(`{"é":${ID}}`);
  });

  test('is a chunk of its own when it is large', () => {
    const raw = RawJson.from('x'.repeat(10_000));
    expect(encodeJson({ raw })).toEqual(['{"raw":', raw.bytes, '}']);
  });

  test('withMembers keeps the bytes of other members', async () => {
    expect(String(toRaw(TEXT).withMembers({ b: undefined, c: 1 }))).toBe(
      '{"2":[1e400, "\\u00e9"],"1":-0,"c":1}',
    );
    const key = fc.constantFrom('a', 'b', 'é', '"');
    const members = fc.dictionary(key, fc.option(fc.nat(), { nil: undefined }));
    const property = fc.property(members, members, (original, changes) => {
      const changed = RawJson.from(original).withMembers(changes);
      expect(JSON.parse(String(changed))).toEqual({ ...original, ...changes });
    });
    await fc.assert(property, RUNS);
  });

  test('replaces invalid UTF-8', () => {
    expect(RawJson.fromBytes(Buffer.from([0x22, 0xff, 0x22])).bytes).toEqual(Buffer.from('"\ufffd"'));
  });
});

describe('decodeEnvelope', () => {
  test.each([
    ['{"result":{"a": 1.0},"jsonrpc":"2.0","id":1}', (message) => message.result],
    ['{"result":{},"id":1,"r\\u0065sult":{"a": 1.0}}', (message) => message.result],
    [
      '{"method":"tools/call","params":{"arguments":{"a": 1.0},"name":"é"}}',
      ({ params }) => params.arguments,
    ],
  ])('keeps the payload of %s as bytes', (text, getPayload) => {
    const message = decodeEnvelope(Buffer.from(text));
    expect(getPayload(message).toString()).toBe('{"a": 1.0}');
    expect(JSON.parse(stringifyJson(message))).toEqual(JSON.parse(text));
  });

  test.each([
    '[{"result":{}}]',
    '{"result":null}',
    '{"method":"prompts/get","params":{"arguments":{"a":"b"}}}',
  ])('parses %s whole', (text) => {
    expect(decodeEnvelope(Buffer.from(text))).toStrictEqual(JSON.parse(text));
  });

  test('rejects a result with more than 10,000 members', () => {
    const bytes = Buffer.from(`{"result":{${'"a":0,'.repeat(10_000)}"a":0}}`);
    expect(() => decodeEnvelope(bytes)).toThrow(expect.objectContaining({ code: 'MESSAGE_TOO_LARGE' }));
  });
});

describe('ResponseIdScanner', () => {
  test('finds the id after any result, wherever the bytes are split', async () => {
    const property = fc.property(jsonText, fc.integer({ min: 1, max: 9 }), (text, chunkSize) => {
      const bytes = Buffer.from(`[{"result":${text},"id":7},{"id":8,"method":"a"},{"id":"b","error":{}}]`);
      const ids = [];
      const scanner = new ResponseIdScanner((id) => ids.push(id));
      for (let offset = 0; offset < bytes.length; offset += chunkSize)
        scanner.push(bytes.subarray(offset, offset + chunkSize));
      expect(ids).toEqual([7, 'b']);
    });
    await fc.assert(property, { ...RUNS, numRuns: 500 });
  });

  test('failMalformed reports the decoding error of a message that is too large', () => {
    const text = `{"result":[${'{},'.repeat(3_000_000)}0],"jsonrpc":"2.0","id":3}`;
    const failures = [];
    try {
      decodeJson(text);
    } catch (error) {
      failMalformed(
        text,
        (id, { code, possiblyExecuted }) => failures.push([id, code, possiblyExecuted]),
        error,
      );
    }
    expect(failures).toEqual([[3, 'MESSAGE_TOO_LARGE', true]]);
  });
});

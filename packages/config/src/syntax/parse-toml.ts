import { createReadError } from '../problems.js';
import { type ConfigNode, createScalar, type ScalarNode, type SourceLocation } from './config-node.js';
import { fromObject } from './from-object.js';

export async function parseToml(text: string, file: string): Promise<ConfigNode> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return fromObject(parse(text, { integersAsBigInt: true }), { file }, tomlScalar);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file.
    const [reason] = error.message.split('\n');
    throw createReadError({ file, line: error.line, column: error.column }, `${reason}.`);
  }
}

/** The parser discards the source text of floats and dates, so they cannot be used as strings. */
function tomlScalar(value: unknown, location: SourceLocation): ScalarNode {
  if (typeof value === 'string' || typeof value === 'boolean') return createScalar(location, value);
  return {
    kind: 'scalar',
    location,
    value: typeof value === 'number' ? value : String(value),
    text: undefined,
  };
}

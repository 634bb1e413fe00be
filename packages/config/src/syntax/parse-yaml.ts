import type { YamlNode } from '@x/yaml-lite-safe';
import { createReadError } from '../problems.js';
import {
  addMember,
  type ConfigNode,
  createList,
  createMap,
  createScalar,
  getChildLocation,
  type SourceLocation,
} from './config-node.js';

export async function parseYaml(text: string, file: string): Promise<ConfigNode> {
  const { parseDocument, YamlError } = await import('@x/yaml-lite-safe');
  try {
    const root = parseDocument(text);
    return toConfigNode(root, { file, line: root.line, column: root.column });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw createReadError(
      { file, line: error.line, column: error.column },
      `Cannot read this YAML: ${error.reason}`,
    );
  }
}

function toConfigNode(node: YamlNode, location: SourceLocation): ConfigNode {
  if (node.kind === 'scalar') return createScalar(location, node.value, node.text);
  if (node.kind === 'list') {
    const items = node.items.map((item, index) =>
      toConfigNode(item, getChildLocation(location, index, item.line, item.column)),
    );
    return createList(location, items);
  }
  const map = createMap(location);
  for (const { key, value } of node.entries)
    addMember(map, key.text, toConfigNode(value, getChildLocation(location, key.text, key.line, key.column)));
  return map;
}

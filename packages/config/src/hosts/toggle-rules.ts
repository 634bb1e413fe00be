// Each function reads one kind of host setting. It receives that setting's value from every settings file.
import { type ConfigNode, getMember, getNestedMember, getText } from '../syntax/config-node.js';
import type { Environment, ServerDefinition } from '../types.js';
import { createToolFilter, type ToolFilter } from './tool-filter.js';

export interface ToggleRule {
  isDisabled?(server: ServerDefinition): boolean;
  filterTools?: ToolFilter;
}

export type ToggleReader = (values: ConfigNode[], env: Environment) => ToggleRule;

export const listItems = (node: ConfigNode): ConfigNode[] => (node.kind === 'list' ? node.items : [node]);
export const listTexts = (node: ConfigNode): string[] =>
  listItems(node).flatMap((item) => getText(item) ?? []);
const listMembers = (node: ConfigNode): [string, ConfigNode][] =>
  node.kind === 'map' ? [...node.members] : [];
export const sanitizeName = (server: string): string => server.replace(/[^\w-]/g, '_');
const getOpencodePrefix = (server: string): string => `${sanitizeName(server)}_`;

export const readDeniedNames: ToggleReader = (values) => {
  const names = new Set(values.flatMap(listTexts));
  return { isDisabled: ({ name }) => names.has(name) };
};

export const readDeniedNamesIgnoringCase: ToggleReader = (values) => {
  const names = new Set(values.flatMap(listTexts).map((name) => name.trim().toLowerCase()));
  return { isDisabled: ({ name }) => names.has(name.toLowerCase()) };
};

/** An empty list is no restriction. */
export const readAllowedNames: ToggleReader = (values) => {
  const lists = values.map((value) => new Set(listTexts(value))).filter(({ size }) => size > 0);
  return { isDisabled: ({ name }) => lists.some((names) => !names.has(name)) };
};

/** A map of lower-case names to `{ enabled }`. */
export const readServerStates: ToggleReader = (values) => ({
  isDisabled: ({ name }) =>
    values.some((value) => getText(getNestedMember(value, [name.toLowerCase(), 'enabled'])) === 'false'),
});

/** Gemini CLI's `mcp_<server>_<tool>`, or a tool's own name, which applies to every server. */
export const readGeminiExcludedTools: ToggleReader = (values) => {
  const toggles = values
    .flatMap(listItems)
    .map((item) => ({ pattern: getText(item) ?? '', isEnabled: false, location: item.location }));
  const ownNames = values.flatMap(listTexts).filter((name) => /^(?!mcp_)[\w.:-]+$/.test(name));
  const filterTools = createToolFilter(toggles, (server) =>
    `${server}_`.replace(/^(mcp_)?/, 'mcp_').replace(/[^\w.:-]/g, '_'),
  );
  return {
    filterTools(server, collector) {
      const { exclude = [], ...rules } = filterTools(server, collector);
      return ownNames.length + exclude.length > 0 ? { ...rules, exclude: [...exclude, ...ownNames] } : rules;
    },
  };
};

/** A map of `<server>_<tool>` globs to booleans. */
export const readOpencodeTools: ToggleReader = (values) => {
  const toggles = values.flatMap(listMembers).map(([pattern, state]) => ({
    pattern,
    isEnabled: getText(state) !== 'false',
    location: state.location,
  }));
  return { filterTools: createToolFilter(toggles, getOpencodePrefix) };
};

/** One effect for all tools, a map of globs to effects, or a list of `{ action, resource, effect }`. */
export const readOpencodePermissions: ToggleReader = (values) => {
  const toggles = values.flatMap(listPermissions).flatMap(([pattern, rule]) => {
    // A call of an MCP tool is checked against the resource `*`.
    const effect = rule?.kind === 'map' ? getMember(rule, '*') : rule;
    return effect ? { pattern, isEnabled: getText(effect) !== 'deny', location: effect.location } : [];
  });
  return { filterTools: createToolFilter(toggles, getOpencodePrefix) };
};

function listPermissions(value: ConfigNode): [string, ConfigNode | undefined][] {
  if (value.kind !== 'list') return value.kind === 'map' ? listMembers(value) : [['*', value]];
  return value.items
    .filter((rule) => (getText(getMember(rule, 'resource')) ?? '*') === '*')
    .map((rule) => [getText(getMember(rule, 'action')) ?? '', getMember(rule, 'effect')]);
}

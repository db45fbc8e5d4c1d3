// The resolver uses nothing of Foundry, and has tests of its own.
declare const resolver: Record<string, (...values: any[]) => any>;
export default resolver;

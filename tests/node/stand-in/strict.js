// Objects that throw on any member that they do not have.

export function fail(message) {
  throw new Error(`Stand-in: ${message}`);
}

// What `await` and JSON ask of any object.
const PROBED = ["then", "toJSON"];

export function strict(members) {
  return new Proxy(members, {
    get: (target, key, receiver) =>
      typeof key === "symbol" || key in target || PROBED.includes(key) ? Reflect.get(target, key, receiver) : fail(`no member ${key}`),
  });
}

/** Subclasses inherit the check. */
export class Strict {}
Object.setPrototypeOf(Strict.prototype, strict({}));

export function only(object, keys) {
  for (const key of Object.keys(object)) if (!keys.includes(key)) fail(`no option ${key}`);
}

const isRecord = (value) => value?.constructor === Object;
export const copy = (value) => JSON.parse(JSON.stringify(value));
export const getProperty = (object, path) => path.split(".").reduce((holder, key) => holder?.[key], object);

/** As Foundry's updates: dots are paths, objects merge, and lists are replaced. */
export function merge(target, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((inner, key) => (inner[key] ??= {}), target);
    holder[last] = isRecord(value) ? merge(isRecord(holder[last]) ? holder[last] : {}, value) : value;
  }
  return target;
}

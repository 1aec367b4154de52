// What the phone keeps through a reload. Where the browser refuses storage, it lasts as long as the page.

const meanwhile = new Map();

export function recall(key, otherwise) {
  if (meanwhile.has(key)) return meanwhile.get(key);
  try {
    return JSON.parse(localStorage.getItem(`gameshelf.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`gameshelf.${key}`, JSON.stringify(value));
  } catch {
    meanwhile.set(key, value);
  }
}

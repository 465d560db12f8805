/** What the bundler loads as text. */
declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.lua" {
  const text: string;
  export default text;
}

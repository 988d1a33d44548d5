/** An argument without the `user:password@` that it has if it is a URL, even one that does not parse. */
export function withoutCredentials(argument: string): string {
  return argument.replace(/^([a-z][a-z\d+.-]*:\/\/)[^/?#]*@/i, '$1');
}

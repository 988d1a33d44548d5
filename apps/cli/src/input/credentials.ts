/** Up to the last @, since a password may hold any character that its owner forgot to encode. */
const DATABASE_PASSWORD = /(postgres(?:ql)?:\/\/[^:/?@]*):.*@/i;
const PASSWORD_PARAMETER = /(?<=postgres(?:ql)?:\/\/.*[?&])(?:ssl)?password=[^&\n]*&?/gi;

/** A text in which any database's URL has lost its password. The user stays, since PGPASSWORD needs one. */
export function withoutDatabasePassword(text: string): string {
  const bare = text.replace(PASSWORD_PARAMETER, '');
  return (bare === text ? text : bare.replace(/[?&]$/, '')).replace(DATABASE_PASSWORD, '$1@');
}

/** An argument without the `user:password@` that it has if it is a URL, even one that does not parse. */
export function withoutCredentials(argument: string): string {
  if (/^(--db=)?postgres(ql)?:\/\//i.test(argument)) return withoutDatabasePassword(argument);
  return argument.replace(/^([a-z][a-z\d+.-]*:\/\/)[^/?#]*@/i, '$1');
}

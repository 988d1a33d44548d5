// The kinds that go together. A page with bedrooms may well have bathrooms; on a film's page, `Bad` is a word of its title.

const SUBJECTS: readonly (readonly string[])[] = [
  'price old_price availability sku gtin mpn brand seller color size material condition warranty shipping dimensions weight height width length',
  'brand engine transmission fuel_economy mileage speed',
  'ingredients instructions servings prep_time cook_time total_time cuisine calories',
  'publisher pages format edition isbn illustrator translator series',
  'publisher journal volume issue doi pages',
  'genre director cast creator producer certificate episodes seasons network studio duration',
  'genre developer publisher platform version license certificate',
  'genre artist format duration publisher',
  'company salary employment_type experience deadline location',
  'team position age birth_date height weight',
  'organizer performer venue doors time end_date',
  'address city postal_code phone opening_hours price_range cuisine',
  'address location area bedrooms bathrooms rooms parking floor',
  'departure arrival distance speed',
].map((kinds) => kinds.split(' '));

/** The most of `found` that share one subject with a kind. Undefined for a kind that any page may have, such as a date. */
export function companyOf(kind: string, found: readonly string[]): number | undefined {
  const counts = SUBJECTS.filter((kinds) => kinds.includes(kind)).map(
    (kinds) => found.filter((other) => other !== kind && kinds.includes(other)).length,
  );
  return counts.length > 0 ? Math.max(...counts) : undefined;
}

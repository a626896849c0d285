const INITIAL_SIEVE_LIMIT = 2 ** 12;

let sieveLimit = 0;
let primes: number[] = [];

/** Returns the primes below `limit`, by the sieve of Eratosthenes. */
function listPrimes(limit: number): number[] {
  const isComposite = new Uint8Array(limit);
  const foundPrimes: number[] = [];
  for (let candidate = 2; candidate < limit; candidate++) {
    if (isComposite[candidate]) continue;
    foundPrimes.push(candidate);
    for (let multiple = candidate * candidate; multiple < limit; multiple += candidate)
      isComposite[multiple] = 1;
  }
  return foundPrimes;
}

/** Returns the prime at `index` in the sequence 2, 3, 5… */
export function getPrime(index: number): number {
  while (index >= primes.length) {
    sieveLimit = Math.max(4 * sieveLimit, INITIAL_SIEVE_LIMIT);
    primes = listPrimes(sieveLimit);
  }
  return primes[index];
}

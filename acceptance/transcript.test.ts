// The quick property tests, at greater length.
process.env.RENTIER_RUNS = '15';
await import('../test/transcript-properties.test.js');

import { useEffect, useState } from 'react';
import { BehaviorSubject, type Observable } from 'rxjs';

/** React state as one lasting Observable, so that a listener can follow it without starting over. */
export function useAsObservable<Value>(value: Value): Observable<Value> {
  const [subject] = useState(() => new BehaviorSubject(value));
  useEffect(() => {
    if (subject.value !== value) subject.next(value);
  }, [subject, value]);
  return subject;
}

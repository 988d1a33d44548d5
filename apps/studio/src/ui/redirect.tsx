import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';

export function Redirect({ to }: { to: string }): null {
  const { route } = useLocation();
  useEffect(() => route(to, true), [to]);
  return null;
}

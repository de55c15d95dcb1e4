import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goUp } from "../router";
import { Unreachable } from "../sync/api";
import { StorageLost } from "../sync/storage";
import { Button } from "./controls";

interface ScreenProps {
  title: string;
  subtitle?: string;
  /** Where the arrow leads. */
  back?: string;
  /** At the right of the title. */
  corner?: ComponentChildren;
  /** Kept at the bottom, under the thumb. */
  dock?: ComponentChildren;
  wide?: boolean;
  /** Gives `main` the class `at-<name>`. A `:has()` that high in the page restyles every ship when anything is added. */
  name?: string;
  children?: ComponentChildren;
}

export function Screen({ title, subtitle, back = "#/", corner, dock, wide, name, children }: ScreenProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Trierarch`;
  }, [title]);
  return (
    <>
      <header class="top">
        <Button class="plain" icon="back" aria-label="Back" onClick={() => goUp(back)} />
        <h1>
          {title}
          {subtitle && <small>{subtitle}</small>}
        </h1>
        {corner}
      </header>
      <main tabIndex={-1} class={`stack${wide ? " wide" : ""}${name ? ` at-${name}` : ""}`}>
        {children}
      </main>
      {dock && <footer class="dock">{dock}</footer>}
    </>
  );
}

const RETRY_MS = 3000;

/**
 * What `load` gives, loaded again when `keys` change, and while the server or the phone's storage is out of reach.
 * The last value stays until the next one comes.
 */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): { value?: T; error?: Error } {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    const fail = (error: Error): void => {
      setState({ error });
      if (error instanceof Unreachable || error instanceof StorageLost) setTimeout(() => wanted && attempt(), RETRY_MS);
    };
    const attempt = (): unknown =>
      load().then(
        (value) => wanted && setState({ value }),
        (error) => wanted && fail(error),
      );
    attempt();
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}

/** A component whose code is fetched when first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props) => {
    const { error } = useLoaded(async () => (Loaded ??= await load()), []);
    if (Loaded) return <Loaded {...props} />;
    return error ? (
      <p class="notice">This screen has not reached the phone yet. Reload when you have a signal.</p>
    ) : null;
  };
}

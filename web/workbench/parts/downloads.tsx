// A list of files, each with its download button.
import { message } from "../words";
import { Button } from "./controls";

interface Props<Item> {
  /** Starts each button's id. */
  name: string;
  items: Item[];
  onPress: (item: Item) => unknown;
}

export function Downloads<Item extends { id: string; title: string; hint: string }>(props: Props<Item>) {
  return (
    <ul class="printables">
      {props.items.map((item) => (
        <li key={item.id} class="printable">
          <span class="name">
            <b>{item.title}</b>
            <span class="hint">{item.hint}</span>
          </span>
          <Button
            id={`${props.name}-${item.id}`}
            icon="download"
            label={message("Download: {what}", { what: item.title })}
            onPress={() => props.onPress(item)}
          />
        </li>
      ))}
    </ul>
  );
}

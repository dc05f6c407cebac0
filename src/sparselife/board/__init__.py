"""What a Life holds, with no widget in it. `js/board` is its twin."""

package lsg.study.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.Labelled;

/** What assessors are asked about. */
public enum Form implements Labelled {
  /** Is this page the entry of a subsite? */
  PAGES,
  /** Is this block a coherent group, is a link missing from it, and how prominent is it? */
  BLOCKS;

  public static final String ASSESSOR = "assessor";
  public static final String URL = "url";
  public static final String BLOCK = "block";

  /** The text of a block's {@link BlockLinks}. */
  public static final String LINKS = "links";

  public List<Question> questions() {
    var assessor = new Question(ASSESSOR, Question.Type.TEXT, true);
    var url = new Question(URL, Question.Type.TEXT, true);
    var comment = new Question("comment", Question.Type.TEXT, false);
    return this == PAGES
        ? List.of(
            assessor,
            url,
            new Question("answer", Question.Type.YES_OR_NO, true),
            new Question("confidence", Question.Type.SCALE, true),
            new Question("ambiguous", Question.Type.YES_OR_NO, false),
            comment)
        : List.of(
            assessor,
            url,
            new Question(BLOCK, Question.Type.TEXT, true),
            new Question("coherent", Question.Type.YES_OR_NO, true),
            new Question("missing", Question.Type.YES_OR_NO, true),
            new Question("prominence", Question.Type.SCALE, true),
            comment,
            new Question(LINKS, Question.Type.TEXT, false));
  }

  /** A row with a valid value for every question, and nothing else. */
  public Map<String, Object> read(Map<String, ?> row) {
    Map<String, Object> answers = new HashMap<>();
    questions()
        .forEach(question -> answers.put(question.name(), question.read(row.get(question.name()))));
    return answers;
  }
}

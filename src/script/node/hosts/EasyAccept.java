package easyaccept;

/** Stands in for the jar that projects import, so that a facade whose own main method starts it still compiles. */
public class EasyAccept {
  public static void main(String[] arguments) {
    throw new UnsupportedOperationException("The scripts are being run by monopoly-accept, not by EasyAccept");
  }
}
